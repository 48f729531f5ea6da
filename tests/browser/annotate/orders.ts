const PEOPLE = ["Anna", "Bilal", "Carmen", "Dev", "Elin", "Femi", "Grace"];
const DISHES = ["ramen", "tacos", "falafel", "risotto", "dumplings"];
const SENTENCES = [
  "$PER wants $DISH for lunch",
  "please order $DISH for $PER",
  "did $PER like the $DISH",
  "no more $DISH says $PER",
];

/** Easy messages with a label that no shipped model has, all different. */
export function orders(count: number): string[] {
  return Array.from({ length: count }, (_, at) =>
    String(SENTENCES[at % SENTENCES.length])
      .replace("$PER", `[${PEOPLE[at % PEOPLE.length]}|PER]`)
      .replace("$DISH", `[${DISHES[at % DISHES.length]}|DISH]`)
      .concat(` at table ${at}`),
  );
}
