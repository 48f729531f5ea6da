import "@fontsource-variable/bricolage-grotesque";
import "@fontsource-variable/figtree";
import "./ui/theme.css";
import "./ui/controls.css";
import "./ui/surfaces.css";
import "./ui/labels.css";
import "./shell.css";
import { render } from "preact";
import { registerServiceWorker } from "./pwa/register.ts";
import { Shell } from "./Shell.tsx";
import { toastError } from "./ui/index.ts";

// No failure is silent: whatever a screen does not handle itself is shown.
addEventListener("unhandledrejection", (event) => toastError(event.reason));

render(<Shell />, document.body);

if (import.meta.env.PROD && "serviceWorker" in navigator) registerServiceWorker();
