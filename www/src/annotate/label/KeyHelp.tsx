import type { VNode } from "preact";
import { Dialog } from "../../ui/index.ts";
import { KEY_HELP } from "./keys.ts";

export function KeyHelp({ onClose }: { onClose: () => void }): VNode {
  return (
    <Dialog title="Keys" onClose={onClose}>
      <table class="figures small">
        <tbody>
          {KEY_HELP.map(([keys, action]) => (
            <tr key={keys}>
              <th>
                <span class="row">
                  {keys.split(" ").map((key) => (
                    <kbd key={key}>{key}</kbd>
                  ))}
                </span>
              </th>
              <td>{action}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted small">On a Mac, ⌘ works as Ctrl.</p>
    </Dialog>
  );
}
