// Reduces libphonenumber-js's metadata to the table of numbering plans that models carry.
//   node scripts/phone-plans.mjs > src/entities/phone/plans.txt
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const metadata = require("libphonenumber-js/metadata.max.json");
const { version } = require("libphonenumber-js/package.json");

const MOBILE = 1;
/** A mobile number this long is whole even without its national prefix. */
const UNMISTAKABLE_LENGTH = 9;
const DIGITS = [..."0123456789"];

/** The pattern, changed so that `x` stands for whichever digit would match. */
const withWildcard = (pattern) =>
  pattern.replace(/\{[^}]*\}|\\d|\[[^\]]*\]|\d/g, (token) => (token.startsWith("{") ? token : `(?:${token}|x)`));

/** The lengths that numbers of one type have when they start with `digit`. */
function lengthsOf(type, digit, allLengths) {
  if (!type?.[0]) return [];
  const whole = new RegExp(`^(?:${withWildcard(type[0])})$`);
  return (type[1] ?? allLengths).filter((length) => whole.test(digit.padEnd(length, "x")));
}

/** The mark for whether the region writes numbers that start with `digit` with its national prefix. */
function prefixMark(plan, mainPlan, digit) {
  const [, , , lengths, , prefix, , , , , , types] = plan;
  const goesWithout = ([, , leadingDigits, prefixRule, prefixIsOptional]) => {
    const applies = new RegExp(`^(?:${withWildcard(leadingDigits?.[0] ?? "")})`).test(digit.padEnd(9, "x"));
    const writesPrefix = (prefixRule || mainPlan[6] || "").replace("$1", "").includes(prefix);
    return applies && (prefixIsOptional || mainPlan[9] || !writesPrefix);
  };
  if (!prefix || (mainPlan[4] || []).some(goesWithout)) return "";
  return lengthsOf(types?.[MOBILE], digit, lengths).some((length) => length >= UNMISTAKABLE_LENGTH) ? "^" : "*";
}

function row(region, plan, mainPlan) {
  const [callingCode, , wholePattern, lengths, , prefix, , , , , , types] = plan;
  const columns = DIGITS.map((digit) => {
    const found = new Set((types || [[wholePattern]]).flatMap((type) => lengthsOf(type, digit, lengths)));
    if (found.size === 0) return "-";
    return [...found].sort((a, b) => a - b).join(",") + prefixMark(plan, mainPlan, digit);
  });
  return [region, callingCode, prefix || "-", ...columns].join(" ");
}

console.log(`# Written by scripts/phone-plans.mjs from libphonenumber-js ${version} (MIT), whose metadata is that of
# Google's libphonenumber (Apache-2.0).
# Region, calling code, national prefix; then, for each first digit from 0 to 9, the lengths that a national number
# can have. A * means that it is written with the national prefix, and a ^ that the shorter ones are.`);
for (const regions of Object.values(metadata.country_calling_codes)) {
  for (const region of regions) console.log(row(region, metadata.countries[region], metadata.countries[regions[0]]));
}
for (const plan of Object.values(metadata.nonGeographic)) console.log(row("-", plan, plan));
