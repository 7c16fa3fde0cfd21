import type { InvalidInput, UnreadableDate, ValidationError } from "../errors.js";

export type DateFailure = UnreadableDate | InvalidInput | ValidationError;
