import { computed, effect, type Signal, signal } from "@preact/signals";
import { liveQuery } from "dexie";
import { loadStudio, type Studio } from "whowhen/studio";
import { toastError } from "../ui/index.ts";
import { Queue } from "./queue.ts";
import { database, readProject, type TrainedModel, type TrainingInput } from "./store/database.ts";
import { MessageLog } from "./store/message-log.ts";
import type { Comparison, Project } from "./store/schema.ts";
import { Suggester } from "./suggester.ts";
import { Trainer } from "./trainer.ts";
import { countWithSpans, ENOUGH_TO_SCORE } from "./work/held-out.ts";
import { recipeOf } from "./work/recipe.ts";

export interface Filter {
  query: string;
  status: "all" | "open" | "confirmed" | "empty";
  label: string;
}

/** A stored model that this release cannot read is as good as none: it is trained again from the messages. */
function ifReadable(model: TrainedModel | undefined, studio: Studio): TrainedModel | undefined {
  try {
    if (model) studio.rules(model.bytes);
    return model;
  } catch {
    return undefined;
  }
}

/** An open project: what is stored of it, kept current whichever tab writes, and its model at work. */
export class Session {
  readonly project: Signal<Project>;
  readonly deleted = signal(false);
  readonly model: Signal<TrainedModel | undefined>;
  readonly comparison = signal<Comparison | undefined>(undefined);
  /** Counts the removals of messages, each of which gives the indexes a new meaning. */
  readonly removals = signal(0);
  readonly filter = signal<Filter>({ query: "", status: "all", label: "" });
  readonly trainer: Trainer;
  readonly queue: Queue;
  readonly suggester: Suggester;
  readonly #stops: (() => void)[] = [];

  readonly #rulesOff = computed(() => JSON.stringify(this.project.value.rulesOff));
  /** The model as it suggests and downloads: without the rules that are switched off. */
  readonly modelFile = computed(
    () => this.model.value && this.studio.withoutRules(this.model.value.bytes, JSON.parse(this.#rulesOff.value)),
  );
  /** How many confirmed messages have spans. */
  readonly withSpans = computed(() => countWithSpans(this.log.messages.value));
  readonly trainingInput = computed<TrainingInput>(() => ({
    recipe: recipeOf(this.project.value),
    messages: this.log.messages.value.length,
    confirmed: this.log.confirmed.value,
    revisions: this.log.revisions.value,
    scorable: this.withSpans.value >= ENOUGH_TO_SCORE,
  }));

  static async open(id: number): Promise<Session> {
    const log = new MessageLog(id, toastError);
    const [project, model, studio] = await Promise.all([
      readProject(id),
      database.models.get(id),
      loadStudio(),
      log.catchUp(),
    ]);
    return new Session(project, model, log, studio);
  }

  private constructor(
    project: Project,
    model: TrainedModel | undefined,
    readonly log: MessageLog,
    readonly studio: Studio,
  ) {
    this.project = signal(project);
    this.model = signal(ifReadable(model, studio));
    this.trainer = new Trainer(project.id);
    this.suggester = new Suggester(log);
    this.queue = new Queue(
      () => log.messages.value,
      () => (this.project.value.order === "least-sure" && this.model.value?.ranking) || [],
    );
    // Work goes on where it stopped.
    this.queue.current.value = log.lastEdited;
    if (log.messages.value[log.lastEdited ?? -1]?.confirmed) this.queue.next();
    log.onRemoval = (removed) => this.#followRemoval(removed);
    this.#followDatabase(project.id);
    this.#stops.push(
      effect(() => this.#trainIfDue()),
      effect(() => this.#loadSuggester()),
      effect(() => this.suggester.teach()),
      effect(() => {
        const anyOpen = log.confirmed.value < log.messages.value.length;
        if (anyOpen && this.queue.current.value === undefined) this.queue.next();
      }),
      effect(() => {
        if (!log.saving.value) return;
        const warn = (event: Event): void => event.preventDefault();
        addEventListener("beforeunload", warn);
        return () => removeEventListener("beforeunload", warn);
      }),
    );
  }

  readonly hueOf = (name: string): number => this.project.value.labels.find((label) => label.name === name)?.hue ?? 120;

  close(): void {
    for (const stop of this.#stops) stop();
    this.trainer.cancel();
  }

  #followRemoval(removed: readonly number[]): void {
    this.queue.followRemoval(removed);
    this.suggester.startOver();
    this.trainer.startOver();
    this.removals.value++;
  }

  #followDatabase(id: number): void {
    const follow = <T>(query: () => Promise<T>, onValue: (value: T) => void): void => {
      const subscription = liveQuery(query).subscribe(onValue, toastError);
      this.#stops.push(() => subscription.unsubscribe());
    };
    follow(
      () => database.log.orderBy("id").lastKey(),
      () => this.log.catchUp(),
    );
    follow(
      () => database.projects.get(id),
      (project) => {
        if (project) this.project.value = project;
        else this.deleted.value = true;
      },
    );
    follow(
      () => database.models.get(id),
      (model) => {
        this.model.value = ifReadable(model, this.studio);
      },
    );
    follow(
      () => database.comparisons.get(id),
      (comparison) => {
        this.comparison.value = comparison;
      },
    );
  }

  #trainIfDue(): void {
    const input = this.trainingInput.value;
    if (input.messages === 0 || this.project.value.labels.length === 0) return;
    if (!this.deleted.value && !this.log.saving.value) this.trainer.trainIfDue(this.model.value, input);
  }

  #loadSuggester(): (() => void) | undefined {
    const [model, file] = [this.model.value, this.modelFile.value];
    return model && file && this.suggester.load(model, file);
  }
}
