import { expose } from "comlink";
import { restoreBackup, writeBackup } from "../store/backup.ts";
import { compareWith } from "./compare.ts";
import { exportProject, importFiles, previewImport } from "./corpus.ts";
import { findOccurrences } from "./occurrences.ts";
import { relabel } from "./relabel.ts";
import { trainProject } from "./train.ts";

const jobs = {
  compareWith,
  exportProject,
  findOccurrences,
  importFiles,
  previewImport,
  relabel,
  restoreBackup,
  trainProject,
  writeBackup,
};

export type Jobs = typeof jobs;

expose(jobs);
