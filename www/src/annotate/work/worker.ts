import { expose } from "comlink";
import { restoreBackup, writeBackup } from "../store/backup.ts";
import { compareWith } from "./compare.ts";
import { exportProject } from "./files.ts";
import { importFiles, previewImport } from "./import.ts";
import { findOccurrences } from "./occurrences.ts";
import { relabel } from "./relabel.ts";
import { removeImport, removeMessages } from "./removal.ts";
import { trainProject } from "./train.ts";

const jobs = {
  compareWith,
  exportProject,
  findOccurrences,
  importFiles,
  previewImport,
  relabel,
  removeImport,
  removeMessages,
  restoreBackup,
  trainProject,
  writeBackup,
};

export type Jobs = typeof jobs;

expose(jobs);
