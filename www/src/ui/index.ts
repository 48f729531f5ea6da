export { Button, IconButton } from "./Button.tsx";
export { Dialog } from "./Dialog.tsx";
export { Empty, Notice, plural, Spinner } from "./feedback.tsx";
export { DropZone, download, FileButton } from "./files.tsx";
export { Field, Segmented } from "./forms.tsx";
export { Highlighted, LabelChip } from "./Highlighted.tsx";
export { labelHue, labelName, SHIPPED_LABELS } from "./labels.ts";
export { LANGUAGE_NAMES } from "./languages.ts";
export { messageOf, Toasts, toast, toastError } from "./toasts.tsx";
