export type Params = Readonly<Record<string, string | number>>;

/** A text that has no language yet: its key under `locales/`, and the values for its placeholders. */
export interface Phrase {
  readonly key: string;
  readonly params?: Params;
}

export const phrase = (key: string, params?: Params): Phrase => ({ key, params });
