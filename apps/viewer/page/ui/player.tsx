import { useEffect, useState } from "preact/hooks";
import { useShortcuts } from "../hooks";
import { clockTime, ticksASecond } from "../words";
import { Select } from "./controls";

export interface Playback {
  /** With a fraction, between two ticks. */
  tick: number;
  length: number;
  speed: number;
  isPlaying: boolean;
  seek: (tick: number) => void;
  setSpeed: (speed: number) => void;
  setPlaying: (isPlaying: boolean) => void;
}

/** A clock that runs only while it plays, and waits at `readyUntil(tick)` for what is still loading. */
export function usePlayback(length: number, readyUntil?: (tick: number) => number): Playback {
  const [unbounded, seek] = useState(0);
  const [speed, setSpeed] = useState(1);
  const [wantsPlay, setPlaying] = useState(false);
  const tick = Math.min(unbounded, length);
  const isPlaying = wantsPlay && tick < length;
  useEffect(() => {
    if (!isPlaying) {
      return undefined;
    }
    let last = performance.now();
    let frame = requestAnimationFrame(function advance() {
      const now = performance.now();
      const ticks = (Math.min(now - last, 500) / 1000) * ticksASecond * speed;
      last = now;
      seek((before) => Math.max(before, Math.min(before + ticks, readyUntil?.(before) ?? length)));
      frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [isPlaying, speed, length, readyUntil]);
  return { tick, length, speed, isPlaying, seek, setSpeed, setPlaying };
}

export const wantsMotion = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;

const speeds = [0.25, 1, 4, 16, 64].map((value) => ({ value, label: `${value}×` }));

export function Player({ playback }: { playback: Playback }) {
  const { tick, length, isPlaying, seek, setPlaying } = playback;
  const toggle = () => {
    seek(tick < length ? tick : 0);
    setPlaying(!isPlaying);
  };
  useShortcuts((event) => {
    if (event.key === " " && !(event.target instanceof Element && event.target.matches("button, summary, input"))) {
      event.preventDefault();
      toggle();
    }
  });
  return (
    <div class="player">
      <input
        type="range"
        aria-label="Timeline"
        max={length}
        value={Math.floor(tick)}
        onInput={({ currentTarget }) => {
          setPlaying(false);
          seek(currentTarget.valueAsNumber);
        }}
      />
      <button class="primary" title="Space" onClick={toggle}>
        {isPlaying ? "Pause" : "Play"}
      </button>
      <span role="timer" title={`Tick ${Math.floor(tick)}`}>
        {clockTime(tick)} <span class="faint">/ {clockTime(length)}</span>
      </span>
      <Select label="Speed" value={playback.speed} choices={speeds} onChange={playback.setSpeed} />
    </div>
  );
}
