import { dialable } from "../phones.ts";
import { printable } from "./text.ts";

export function callLink(number: string): string {
  return `tel:${inLink(number)}`;
}

export function textLink(number: string): string {
  return `sms:${inLink(number)}`;
}

function inLink(number: string): string {
  return dialable(number).replaceAll("#", "%23");
}

/** The one address outside the app. It holds the place's name and nothing else of the message. */
export function mapLink(place: string): string {
  return `https://www.google.com/maps/search/?api=1&query=${encodeURIComponent(printable(place))}`;
}
