import { MapPin, MessageSquare, Phone } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { callLink, mapLink, textLink } from "../handoff/links.ts";

export function MapLink(props: { place: string; class?: string; children: ComponentChildren }): VNode {
  return (
    <a class={props.class} href={mapLink(props.place)} target="_blank" rel="noreferrer" title="Opens Google Maps">
      <MapPin aria-hidden />
      {props.children}
    </a>
  );
}

export function PhoneLinks({ number }: { number: string }): VNode {
  return (
    <>
      <a class="button" href={callLink(number)} aria-label={`Call ${number}`}>
        <Phone aria-hidden />
        {number}
      </a>
      <a class="button quiet icon-only" href={textLink(number)} aria-label={`Text ${number}`} title="Send a text">
        <MessageSquare aria-hidden />
      </a>
    </>
  );
}
