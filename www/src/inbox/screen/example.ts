import { addDays, today } from "../time.ts";

const weekday = new Intl.DateTimeFormat("en", { weekday: "long", timeZone: "UTC" });
const dayIn = (days: number): string => weekday.format(new Date(addDays(today(), days)));

/** The numbers are from ranges that are kept for fiction. */
const messages = (): string[][] => [
  ["Ana", "08:12", `lunch ${dayIn(1).toLowerCase()}?`],
  ["Ana", "08:20", "sure, where", "out"],
  ["Ana", "08:21", "nandos at 1"],
  ["Ana", "09:02", "make it 2"],
  ["Park Dental", "09:30", `Reminder: your appointment with Dr Okafor is on ${dayIn(4)} at 9:30am, 12 Baker St`],
  ["Mum", "10:05", "Can you give me a ring when you get this? x", "in", "+447700900461"],
  ["Åsa", "11:40", "fika på Espresso House imorgon kl 15?"],
  ["Åsa", "11:44", "ja gärna!", "out"],
  ["민지", "12:15", "모레 저녁 7시에 강남역에서 만나자"],
  ["+442079460321", "14:48", "Hi, it's Priya from the garage. Please call me back on +44 20 7946 0958 about the car"],
  ["Parcelway", "16:02", `Your parcel PW48210937GB will be delivered on ${dayIn(2)} between 9am and 1pm`],
  ["City Water", "16:30", `Your bill of £42.50 is due on ${dayIn(5)}. Please pay by then to avoid a late fee`],
  ["Town Bank", "17:12", "Your verification code is 482913. Do not share it with anyone"],
  [
    "+447700900123",
    "17:45",
    "Congratulations! You have won a £500 gift card. Call 09098790123 now to claim your prize",
  ],
  ["Tom", "18:30", "that film was so good, thanks again"],
];

/** A few messages from yesterday, as a file like any other, so that its appointments are always still to come. */
export function exampleChat(): File {
  const day = addDays(today(), -1);
  const rows = messages().map(
    ([name, clock, text, direction = "in", number = ""]) => `${day} ${clock},${name},${number},${direction},"${text}"`,
  );
  return new File([["Date,Name,Number,Direction,Message", ...rows].join("\n")], "example.csv");
}
