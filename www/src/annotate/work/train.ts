import type { Language } from "whowhen";
import { type Example, loadStudio } from "whowhen/studio";
import { database, readMessages, readProject, type TrainedModel, write } from "../store/database.ts";
import { countWithSpans, ENOUGH_TO_SCORE, heldOutTexts } from "./held-out.ts";
import { recipeOf } from "./recipe.ts";

/**
 * Trains and stores a model of every confirmed message. A second one, trained without the held-out messages, is
 * only scored: so the user's model learns from all their work, and the score is still honest.
 */
export async function trainProject(id: number, revisions: number, onProgress: (done: number) => void): Promise<void> {
  const entries = await database.log.where({ project: id }).count();
  const [studio, project, messages] = await Promise.all([loadStudio(), readProject(id), readMessages(id)]);
  const { lang, patterns, renamed, rulesOff } = project;
  const base = project.base === "shipped" ? await studio.shippedModel(lang as Language) : undefined;
  const labels = project.labels.map(({ name }) => name);
  let reported = 0;
  const train = (examples: Example[], doneBefore: number): Uint8Array => {
    const report = (done: number): void => {
      const percent = Math.floor((doneBefore + done / 2) * 100);
      if (percent > reported) onProgress(percent / 100);
      reported = percent;
    };
    return studio.train(examples, { lang, labels, base, renamed, patterns, onProgress: report });
  };

  const confirmed = messages.filter((message) => message.confirmed);
  const bytes = train(confirmed, 0);
  const open = messages.flatMap(({ text, confirmed }, index) => (confirmed ? [] : [{ text, index }]));
  const texts = open.map(({ text }) => text);
  const model: TrainedModel = {
    bytes,
    entries,
    ranking: studio.rank(bytes, texts).map((at) => open[at]?.index ?? 0),
    recipe: recipeOf(project),
    messages: messages.length,
    confirmed: confirmed.length,
    revisions,
    scorable: countWithSpans(confirmed) >= ENOUGH_TO_SCORE,
  };

  const held = heldOutTexts(confirmed);
  if (held.size > 0) {
    const heldOut = confirmed.filter(({ text }) => held.has(text));
    const rest = confirmed.filter(({ text }) => !held.has(text));
    const score = studio.evaluate(studio.withoutRules(train(rest, 0.5), rulesOff), heldOut);
    model.score = { ...score, heldOut: heldOut.length };
  }

  await write(async () => {
    const curve = (await readProject(id)).curve.filter((point) => point.confirmed < model.confirmed);
    if (model.score) curve.push({ confirmed: model.confirmed, f1: model.score.f1 });
    await database.projects.update(id, { curve });
    await database.models.put(model, id);
  });
}
