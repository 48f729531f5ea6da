export { languages } from "./assets.js";
export { WhowhenError } from "./errors.js";
export { load } from "./load.js";
