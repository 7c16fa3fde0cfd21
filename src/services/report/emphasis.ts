import { html, type Markup } from "./html.js";

/** Sets the digits of "612 hours" large and its unit small, wherever the language puts the unit. */
export const emphasized = (amount: string): readonly (Markup | string)[] =>
  amount.split(/(\d[\d.,]*)/).map((part, index) => (index % 2 === 1 ? html`<b>${part}</b>` : part));
