import "./annotate.css";
import "./label/workbench.css";
import type { VNode } from "preact";
import { route } from "../route.ts";
import { dropRepeatedClick } from "../ui/single-clicks.ts";
import { Projects } from "./screens/Projects.tsx";
import { ProjectView } from "./screens/ProjectView.tsx";

export default function Annotate(): VNode {
  const [, project, tab] = route.value;
  const id = Number(project);
  return (
    <div class="annotate" onClickCapture={dropRepeatedClick}>
      {id ? <ProjectView key={id} id={id} path={tab} /> : <Projects />}
    </div>
  );
}
