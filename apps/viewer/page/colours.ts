/** Okabe and Ito's colours, which stay apart under the common kinds of colour blindness. */
export const colours = {
  blue: "#0072b2",
  vermilion: "#d55e00",
  yellow: "#f0e442",
  purple: "#cc79a7",
  sky: "#56b4e9",
  orange: "#e69f00",
  green: "#009e73",
  ink: "#22272e",
  grey: "#7d8590",
  white: "#ffffff",
  paper: "#e9e9e4",
} as const;

/** For kinds of creature. Green is left out, since they stand on grass. */
export const series: string[] = [
  colours.blue,
  colours.vermilion,
  colours.yellow,
  colours.sky,
  colours.orange,
  colours.purple,
];

/** From little to much. It darkens steadily, so it reads without colour too. */
export const heatScale = ["#fcfdbf", "#fec98d", "#fd9567", "#f1605d", "#cd4071", "#9e2f7f", "#721f81", "#440f76"];

/** For a share from 0 to 1. */
export function heatColour(share: number): string {
  const step = Math.floor(share * heatScale.length);
  return heatScale[Math.max(0, Math.min(step, heatScale.length - 1))] ?? colours.grey;
}
