import { InvalidInput, UnreadableDate, ValidationError } from "../errors.js";

export const showMissing = (text: string): ValidationError =>
  new ValidationError({ reason: "sentence_lacks_show", params: { text } });

export const titleMissing = (text: string): ValidationError =>
  new ValidationError({ reason: "sentence_lacks_title", params: { text } });

export const unreadWords = (words: string): ValidationError =>
  new ValidationError({ reason: "sentence_has_unread_words", params: { words } });

export const movieWithEpisodes = (text: string): ValidationError =>
  new ValidationError({ reason: "sentence_movie_with_episodes", params: { text } });

export const notAWatch = (text: string): InvalidInput =>
  new InvalidInput({ reason: "sentence_not_a_watch", params: { text } });

export const rewatchUnnumbered = (text: string): ValidationError =>
  new ValidationError({ reason: "sentence_rewatch_unnumbered", params: { text } });

export const dateOrRating = (text: string): UnreadableDate =>
  new UnreadableDate({ reason: "date_or_rating", params: { text } });
