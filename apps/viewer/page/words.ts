/** "iron golem" for "iron_golem", and "water border" for "WATER_BORDER". */
export const inWords = (name: string) => name.replaceAll("_", " ").toLowerCase();

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** A phrase from an answer, as a sentence. */
export const asSentence = (phrase: string) => capitalised(phrase) + (phrase.endsWith(".") ? "" : ".");

export function figure(value: number, decimals = 0): string {
  return value.toLocaleString("en", { maximumFractionDigits: decimals });
}

export function counted(count: number, noun: string): string {
  return `${figure(count, 1)} ${noun}${count === 1 ? "" : "s"}`;
}

export const ticksASecond = 20;

/** "1:05.5" */
export function clockTime(ticks: number): string {
  const tenths = Math.floor((ticks * 10) / ticksASecond);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, "0")}`;
}
