import { type Engine, instantiate } from "../wasm/core.js";
import { coded, isRefusal } from "./errors.ts";
import { Setting, userRegion } from "./setting.ts";

/** An engine, and what has been told to it. */
interface Running {
  engine: Engine;
  setting: Setting;
  detect: (text: string) => string;
}

type Change = (engine: Engine) => void;

/**
 * The wasm instance of one extractor. Its memory is collected with the extractor, and no other extractor shares its fate.
 *
 * An instance that stops in the middle of a call, as it does when memory runs out, cannot go on. The next call starts
 * another from the models, the last stored profile and the changes since.
 */
export class Instance {
  readonly #module: WebAssembly.Module;
  readonly #models: Uint8Array[];
  #profile: Uint8Array | undefined;
  #changes: Change[] = [];
  #running: Running | undefined;

  constructor(module: WebAssembly.Module, models: readonly Uint8Array[], profile?: Uint8Array) {
    this.#module = module;
    // The caller may reuse its buffers.
    this.#models = models.map((model) => model.slice());
    this.#profile = profile?.slice();
    this.#running = this.#start();
  }

  /** Calls into wasm, and throws only coded errors for it. */
  call<T>(use: (running: Running) => T): T {
    try {
      this.#running ??= this.#start();
      return use(this.#running);
    } catch (thrown) {
      if (!isRefusal(thrown)) this.#running = undefined;
      throw coded(thrown);
    }
  }

  /** Calls into an engine, unless it has stopped since. */
  ifRunning(engine: Engine, use: () => void): void {
    if (this.#running?.engine === engine) this.call(use);
  }

  /** Makes a small change to the profile. It is kept to be made again, so it must hold nothing that can change. */
  amendProfile(change: Change): void {
    this.call(({ engine }) => change(engine));
    this.#changes.push(change);
  }

  /** Makes a large change to the profile, or none, and gives the profile. */
  storeProfile(change?: Change): Uint8Array {
    this.#profile = this.call(({ engine }) => {
      change?.(engine);
      return engine.profile();
    });
    this.#changes = [];
    return this.#profile;
  }

  #start(): Running {
    const { Engine, detect } = instantiate(this.#module);
    const engine = new Engine(this.#models, userRegion());
    if (this.#profile) engine.setProfile(this.#profile);
    for (const change of this.#changes) change(engine);
    return { engine, setting: new Setting(engine), detect };
  }
}
