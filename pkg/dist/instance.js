import { instantiate } from "../wasm/core.js";
import { coded, isRefusal } from "./errors.js";
import { Setting, userRegion } from "./setting.js";
/**
 * The wasm instance of one extractor. Its memory is collected with the extractor, and no other extractor shares its fate.
 *
 * An instance that stops in the middle of a call, as it does when memory runs out, cannot go on. The next call starts
 * another from the models, the last stored profile and the changes since.
 */
export class Instance {
    #module;
    #models;
    #profile;
    #changes = [];
    #running;
    constructor(module, models, profile) {
        this.#module = module;
        // The caller may reuse its buffers.
        this.#models = models.map((model) => model.slice());
        this.#profile = profile?.slice();
        this.#running = this.#start();
    }
    /** Calls into wasm, and throws only coded errors for it. */
    call(use) {
        try {
            this.#running ??= this.#start();
            return use(this.#running);
        }
        catch (thrown) {
            if (!isRefusal(thrown))
                this.#running = undefined;
            throw coded(thrown);
        }
    }
    /** Calls into an engine, unless it has stopped since. */
    ifRunning(engine, use) {
        if (this.#running?.engine === engine)
            this.call(use);
    }
    /** Makes a small change to the profile. It is kept to be made again, so it must hold nothing that can change. */
    amendProfile(change) {
        this.call(({ engine }) => change(engine));
        this.#changes.push(change);
    }
    /** Makes a large change to the profile, or none, and gives the profile. */
    storeProfile(change) {
        this.#profile = this.call(({ engine }) => {
            change?.(engine);
            return engine.profile();
        });
        this.#changes = [];
        return this.#profile;
    }
    #start() {
        const { Engine, detect } = instantiate(this.#module);
        const engine = new Engine(this.#models, userRegion());
        if (this.#profile)
            engine.setProfile(this.#profile);
        for (const change of this.#changes)
            change(engine);
        return { engine, setting: new Setting(engine), detect };
    }
}
