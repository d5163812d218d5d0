import type { ComponentChildren } from "preact";
import { Check, Fold, Select, TextField } from "../ui/controls";
import { capitalised, inWords } from "../words";
import type { MobState, WorldContext } from "./context";

interface Props {
  world: WorldContext;
  hasGoal?: boolean;
  children?: ComponentChildren;
}

/** Which mob is asked about, and where it stands. */
export function MobFields({ world: { question, setQuestion, kinds, subject }, hasGoal, children }: Props) {
  const { mob, state, from } = question;
  const setState = (change: MobState) => setQuestion({ ...question, state: { ...state, ...change } });
  const opensDoors = kinds.find(({ name }) => name === mob)?.traits.includes("opens_doors") ?? false;
  // A scene's baby stays one unless the request says otherwise.
  const adult = subject.outline.baby ? false : undefined;
  return (
    <>
      <Select
        label="Mob"
        value={mob}
        choices={kinds.map(({ name }) => ({ value: name, label: capitalised(inWords(name)) }))}
        onChange={(name) => setQuestion({ ...question, mob: name, state: { baby: adult } })}
      />
      <div class="row">
        <TextField
          label="Start"
          placeholder="x y z"
          value={from}
          onChange={(text) => setQuestion({ ...question, from: text })}
        />
        {hasGoal && (
          <TextField
            label="Goal"
            placeholder="x y z, or bed"
            value={question.to}
            onChange={(to) => setQuestion({ ...question, to })}
          />
        )}
      </div>
      <Fold title="More about the mob">
        <Check label="It is a baby" value={state.baby ?? false} onChange={(is) => setState({ baby: is || adult })} />
        <Check
          label="It opens or breaks wooden doors"
          value={state.can_open_doors ?? opensDoors}
          onChange={(can) => setState({ can_open_doors: can === opensDoors ? undefined : can })}
        />
        <Check
          label="It is chasing, and dares deeper drops"
          value={state.has_target ?? false}
          onChange={(is) => setState({ has_target: is || undefined })}
        />
        {children}
      </Fold>
    </>
  );
}

export function StartPrompt({ world: { bystanders } }: { world: WorldContext }) {
  return (
    <p class="prompt">
      Click where the mob starts{bystanders.some(({ onClick }) => onClick) && ", or on one of the file's own mobs"}. To
      look inside a build, drag the Layers slider down.
    </p>
  );
}
