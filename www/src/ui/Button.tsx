import type { LucideIcon } from "lucide-preact";
import type { ComponentProps, VNode } from "preact";

export interface ButtonProps extends Omit<ComponentProps<"button">, "class"> {
  variant?: "primary" | "quiet" | "danger";
  icon?: LucideIcon;
  class?: string;
}

export function Button({ variant, icon: Icon, class: extra, children, ...rest }: ButtonProps): VNode {
  return (
    <button type="button" class={["button", variant, extra].filter(Boolean).join(" ")} {...rest}>
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

/** A button that shows only its icon. `label` is its tooltip and its accessible name. */
export function IconButton({ label, class: extra = "", ...rest }: ButtonProps & { label: string }): VNode {
  return <Button variant="quiet" class={`icon-only ${extra}`} aria-label={label} title={label} {...rest} />;
}
