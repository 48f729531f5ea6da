export { languages } from "./assets.js";
export { WhowhenError } from "./errors.js";
export { detect, load } from "./load.js";
