import { useLayoutEffect, useErrorBoundary, useState } from "preact/hooks";
import { BattleView } from "./battle/battle-view";
import { fetchOpening, sentenceOf } from "./server";
import { openDropped, openGiven, type Subject } from "./subject";
import { WorldView } from "./world/world-view";

const opening = fetchOpening();

/** Whether files are being dragged over the page. */
function useDrop(onFiles: (files: File[]) => void): boolean {
  const [isOver, setOver] = useState(false);
  useLayoutEffect(() => {
    document.ondragover = (event) => {
      event.preventDefault();
      setOver(event.dataTransfer?.types.includes("Files") ?? false);
    };
    document.ondragleave = (event) => setOver(event.relatedTarget !== null);
    document.ondrop = (event) => {
      event.preventDefault();
      setOver(false);
      onFiles([...(event.dataTransfer?.files ?? [])]);
    };
  }, []);
  return isOver;
}

function SubjectView({ subject }: { subject: Subject }) {
  const [fault] = useErrorBoundary() as [unknown, unknown];
  if (fault) {
    return (
      <p class="error alone" role="alert">
        This cannot be shown: {sentenceOf(fault)}
      </p>
    );
  }
  return subject.kind === "world" ? <WorldView subject={subject} /> : <BattleView subject={subject} />;
}

export function App() {
  const [shown, setShown] = useState<{ subject?: Subject; serial: number }>({ serial: 0 });
  const [error, setError] = useState<string>();
  const [isOpening, setOpening] = useState(true);
  const open = (subject: Promise<Subject>) => {
    setError(undefined);
    setOpening(true);
    subject
      .then((opened) => {
        document.title = `${opened.title} · mobwise`;
        setShown(({ serial }) => ({ subject: opened, serial: serial + 1 }));
      })
      .catch((failure: unknown) => setError(sentenceOf(failure)))
      .finally(() => setOpening(false));
  };
  const openFiles = (files: File[]) => {
    if (files.length > 0) {
      open(opening.then((start) => openDropped(files, start)));
    }
  };
  useLayoutEffect(() => open(opening.then(openGiven)), []);
  const isDragging = useDrop(openFiles);

  const { subject, serial } = shown;
  return (
    <div class="frame">
      <header>
        <span class="brand">mobwise</span>
        <h1>{subject?.title}</h1>
        <span class="faint">
          {isOpening
            ? "Opening…"
            : subject?.kind === "world" && subject.outline.format.replace("typed blocks", "scene")}
        </span>
        <label class="button" title="Or drop a file anywhere on the page">
          Open a file…
          <input
            type="file"
            multiple
            onChange={({ currentTarget }) => {
              openFiles([...(currentTarget.files ?? [])]);
              currentTarget.value = "";
            }}
          />
        </label>
      </header>
      {subject && <SubjectView key={serial} subject={subject} />}
      {error !== undefined && (
        <div class="error banner" role="alert">
          <span>{error}</span>
          <button onClick={() => setError(undefined)}>Dismiss</button>
        </div>
      )}
      {isDragging && <div class="drop-zone">Drop a schematic, a region file, a scene or a battle</div>}
    </div>
  );
}
