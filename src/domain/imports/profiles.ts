import { type Failure, InvalidInput, ValidationError } from "../errors.js";
import { cleanName } from "./cells.js";

/** Sorts the rows of a file that may hold several people's. */
export interface Profiles {
  /** Notes a row's profile, and says whether the row is someone else's. */
  readonly isOther: (name: string) => boolean;
  /** What must be asked, once every row has been seen. */
  readonly question: () => Failure | undefined;
}

const MOST_OFFERS = 20;

const profileKey = (name: string): string => cleanName(name).toLowerCase();

export const profilesFor = (profile: string | undefined): Profiles => {
  const wanted = profile === undefined ? undefined : profileKey(profile);
  const names = new Map<string, string>();
  return {
    isOther: (name) => {
      if (name === "") return false;
      const key = profileKey(name);
      if (!names.has(key)) names.set(key, cleanName(name));
      return wanted !== undefined && key !== wanted;
    },
    question: () => {
      const offers = [...names.values()].slice(0, MOST_OFFERS);
      const params = { profile: profile ?? "", profiles: offers.join(", ") };
      if (wanted === undefined) {
        return names.size > 1 ? new ValidationError({ reason: "profile_needed", params, offers }) : undefined;
      }
      return names.size === 0 || names.has(wanted)
        ? undefined
        : new InvalidInput({ reason: "profile_unknown", params, offers });
    },
  };
};
