import type { Language } from "whowhen";

/** Model-written messages to try, and to fill a first project with. */
export const EXAMPLES: Record<Language, [string, ...string[]]> = {
  en: [
    "dinner with priya and tom in camden tmrw 7.30pm? text me on +44 20 7946 0123",
    "Hi Mr Walsh, your boiler service is on 14 May between 8 and 10am. Questions? help@example.com",
    "omg just saw jake at heathrow, he's flying to lisbon on friday",
    "Barclays froze my card again. can u call back in 20 min",
    "standup moves to every other friday 3pm EST for 45 min",
    "Your code is 482913. Use it to pay £24.50 for order AB-77120",
  ],
  ko: [
    "지훈아 내일 저녁 7시에 홍대입구역에서 볼까? 늦으면 010-2345-6789로 전화해",
    "다음주금요일세시반에서연이랑부산역에서만나기로했어",
    "김민정 고객님, 5월 14일 오전 10시 예약이 확정되었습니다",
    "국민은행에서 전화 왔었어 30분 뒤에 다시 건대",
  ],
  sv: [
    "fika med elin och oskar på södermalm imorn halv tre? ring 070-174 06 12",
    "Hej Karin! Din tid är flyttad till den 14 maj kl 9.15. Välkommen till Storgatan 8, Umeå",
    "såg precis linnea på tåget, hon ska till malmö på fredag",
    "Swedbank ringde igen, jag hör av mig om 20 min",
  ],
  fil: [
    "kita tayo nina Marco at Bea sa Cubao bukas alas tres ng hapon, text mo ko 0917 555 0142",
    "Good pm po Ma'am Liza, tuloy po ang checkup ninyo sa May 14, 9am",
    "nakita ko si jomar kanina, uuwi daw siya ng batangas sa sabado",
    "tumawag ang Meralco, babalik daw sila mamayang gabi",
  ],
  "hi-en": [
    "kal shaam 6 baje rohit aur neha ke saath andheri chalein? mera naya number 98765 43210",
    "Sharma ji, aapka appointment 14 May ko subah 10 baje confirm hai",
    "yaar ankit parso jaipur ja raha hai, dedh baje ki train hai",
    "HDFC se phone aaya tha, 20 min mein wapas karta hu",
  ],
};

/** A message in which a correction rule fires, and the `label` that the first `word` that it fires on ends up with. */
export interface RuleExample {
  title: string;
  lang: Language;
  text: string;
  word: string;
  label: string | undefined;
}

/** Model-written too. They hold for the models as they are built now, and a test fails once they no longer do. */
export const RULE_EXAMPLES: Record<"overruling" | "stopped", RuleExample> = {
  overruling: {
    title: "A rule wins",
    lang: "en",
    text: "is it busy downtown on saturday?",
    word: "downtown",
    label: undefined,
  },
  stopped: {
    title: "α stops a rule",
    lang: "en",
    text: "dinner Downtown on saturday?",
    word: "Downtown",
    label: "LOC",
  },
};

/** Another message about the same words, to show what a correction has taught. */
export const FOLLOW_UPS: Record<Language, (words: string) => string> = {
  en: (words) => `so what about ${words} then?`,
  ko: (words) => `그럼 ${words} 어떻게 됐어?`,
  sv: (words) => `hur blir det med ${words} då?`,
  fil: (words) => `paano na yung ${words} natin?`,
  "hi-en": (words) => `aur ${words} ka kya hua yaar?`,
};
