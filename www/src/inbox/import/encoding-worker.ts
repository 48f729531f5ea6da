import { expose } from "comlink";
import { encodingOf } from "./encoding.ts";

expose(encodingOf);
