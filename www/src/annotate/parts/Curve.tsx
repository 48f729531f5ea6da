import type { VNode } from "preact";
import { plural } from "../../ui/index.ts";
import type { Session } from "../session.ts";
import { ENOUGH_TO_SCORE } from "../work/held-out.ts";

const MARGIN = { left: 28, right: 12, top: 8, bottom: 22 };

/** A score from 0 to 1, as points out of 100. */
export const points = (score: number): string => (score * 100).toFixed(1);

/** Held-out F1 against the number of confirmed messages. */
export function Curve({ session, width, height }: { session: Session; width: number; height: number }): VNode {
  const { curve } = session.project.value;
  const last = curve.at(-1);
  if (!last) {
    const missing = ENOUGH_TO_SCORE - session.withSpans.value;
    const when =
      missing > 0 ? `after at most ${plural(missing, "more message")} with spans` : "after the next training";
    return <p class="muted small">A score shows here {when}.</p>;
  }
  const x = (confirmed: number): number =>
    MARGIN.left + (confirmed / last.confirmed) * (width - MARGIN.left - MARGIN.right);
  const y = (f1: number): number => MARGIN.top + (1 - f1) * (height - MARGIN.top - MARGIN.bottom);
  const describe = ({ confirmed, f1 }: typeof last): string => `${points(f1)} at ${plural(confirmed, "message")}`;
  return (
    <svg
      class="curve"
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={`F1 on held-out messages: ${curve.map(describe).join(", ")}`}
    >
      {[0, 0.5, 1].map((f1) => (
        <g key={f1}>
          <line x1={x(0)} x2={x(last.confirmed)} y1={y(f1)} y2={y(f1)} />
          <text x={MARGIN.left - 6} y={y(f1) + 4} text-anchor="end">
            {f1 * 100}
          </text>
        </g>
      ))}
      <text x={x(0)} y={height - 4}>
        0
      </text>
      <text x={x(last.confirmed)} y={height - 4} text-anchor="end">
        {last.confirmed.toLocaleString("en")} confirmed
      </text>
      <polyline points={curve.map(({ confirmed, f1 }) => `${x(confirmed)},${y(f1)}`).join(" ")} />
      {curve.map((point) => (
        <circle key={point.confirmed} cx={x(point.confirmed)} cy={y(point.f1)} r={3}>
          <title>{describe(point)}</title>
        </circle>
      ))}
    </svg>
  );
}
