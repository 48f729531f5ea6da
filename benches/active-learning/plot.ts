export interface Point {
  messages: number;
  /** How many words those messages have. */
  words: number;
  /** From 0 to 100. */
  f1: number;
}

export interface Panel {
  title: string;
  leastSure: Point[];
  random: Point[];
}

const [WIDTH, HEIGHT] = [420, 320];
const [LEFT, RIGHT, TOP, BOTTOM] = [52, 396, 40, 268];
const [BLUE, ORANGE, INK, GRID] = ["#0b62c4", "#c2570c", "#333", "#e4e4e4"];

/** F1 against messages confirmed, with the panels side by side, as SVG. */
export function plot(panels: Panel[]): string {
  const width = WIDTH * panels.length;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${HEIGHT}" font-family="sans-serif" font-size="12">`,
    "<title>F1 against messages confirmed, in least-sure and in random order</title>",
    `<rect width="${width}" height="${HEIGHT}" fill="#fff"/>`,
    ...panels.flatMap((each, at) => [`<g transform="translate(${at * WIDTH})">`, ...panel(each), "</g>"]),
    "</svg>\n",
  ].join("\n");
}

function panel({ title, leastSure, random }: Panel): string[] {
  const goal = random.at(-1) as Point;
  const scores = [...leastSure, ...random].map(({ f1 }) => f1);
  const [low, high] = [10 * Math.floor(Math.min(...scores) / 10), 10 * Math.floor(Math.max(...scores) / 10) + 10];
  const x = (messages: number): number => Math.round(LEFT + ((RIGHT - LEFT) * messages) / goal.messages);
  const y = (f1: number): number => Math.round(BOTTOM - ((BOTTOM - TOP) * (f1 - low)) / (high - low));
  const text = (left: number, top: number, anchor: string, words: string | number, colour = INK): string =>
    `<text x="${left}" y="${top}" text-anchor="${anchor}" fill="${colour}">${words}</text>`;
  const level = (f1: number, style: string): string => `<path d="M${LEFT} ${y(f1)}H${RIGHT}" ${style}/>`;
  const curve = (points: Point[], colour: string, name: string, nameBelow: number): string[] => {
    const places = points.map(({ messages, f1 }) => `${x(messages)},${y(f1)}`);
    const named = points.at(-2) as Point;
    return [
      `<polyline points="${places.join(" ")}" fill="none" stroke="${colour}" stroke-width="2.5" stroke-linejoin="round"/>`,
      text(x(named.messages), y(named.f1) + nameBelow, "middle", name, colour),
    ];
  };
  const levels = Array.from({ length: (high - low) / 10 + 1 }, (_, at) => low + 10 * at);
  const ticks = [0, 0.25, 0.5, 0.75, 1].map((share) => share * goal.messages);
  return [
    text(LEFT, TOP - 16, "start", `F1 on ${title.replace(/[<&]/g, " ")}`),
    ...levels.flatMap((f1) => [level(f1, `stroke="${GRID}"`), text(LEFT - 8, y(f1) + 4, "end", f1)]),
    ...ticks.map((messages) => text(x(messages), BOTTOM + 18, "middle", messages)),
    text((LEFT + RIGHT) / 2, BOTTOM + 38, "middle", "messages confirmed"),
    level(goal.f1, `stroke="${ORANGE}" stroke-dasharray="4 4"`),
    ...curve(random, ORANGE, "random", 20),
    ...curve(leastSure, BLUE, "least sure", -10),
  ];
}
