import { InvalidInput, UnreadableDate, ValidationError } from "../errors.js";

export const showMissing = (text: string): ValidationError =>
  new ValidationError({ reason: "sentence_lacks_show", params: { text } });

export const titleMissing = (text: string): ValidationError =>
  new ValidationError({ reason: "sentence_lacks_title", params: { text } });

const UNREAD = {
  words: "sentence_has_unread_words",
  "maybe title": "sentence_title_unsure",
  "maybe year": "sentence_year_unsure",
  "maybe several": "sentence_titles_unsure",
  "second date": "sentence_has_two_dates",
  "vague episodes": "sentence_episodes_vague",
  "loaded remark": "sentence_remark_unclear",
  repeats: "sentence_has_repeats",
  "other watches": "sentence_has_other_watches",
} as const;

export const unreadWords = (words: string, cause: keyof typeof UNREAD = "words"): ValidationError =>
  new ValidationError({ reason: "sentence_has_unread_words", wording: UNREAD[cause], params: { words } });

export const filmOrShow = (name: string): ValidationError =>
  new ValidationError({ reason: "sentence_film_or_show", params: { name } });

export const movieWithEpisodes = (text: string): ValidationError =>
  new ValidationError({ reason: "sentence_movie_with_episodes", params: { text } });

const TAKEN_FOR = {
  plan: "sentence_is_a_plan",
  question: "sentence_is_a_question",
  negation: "sentence_is_a_negation",
  someone_else: "sentence_is_someone_else",
  trailer: "sentence_is_a_trailer",
  given_up: "sentence_is_given_up",
  unfinished: "sentence_is_unfinished",
  correction: "sentence_is_a_correction",
  rating: "sentence_is_a_rating",
  other: "sentence_not_a_watch",
} as const;

export type TakenFor = keyof typeof TAKEN_FOR;

export const notAWatch = (text: string, takenFor: TakenFor): InvalidInput =>
  new InvalidInput({
    reason: "sentence_not_a_watch",
    wording: TAKEN_FOR[takenFor],
    params: { text },
    details: { takenFor },
  });

export const rewatchUnnumbered = (text: string): ValidationError =>
  new ValidationError({ reason: "sentence_rewatch_unnumbered", params: { text } });

export const episodeOrRating = (text: string): ValidationError =>
  new ValidationError({ reason: "sentence_episode_or_rating", params: { text } });

export const ratingUnclear = (text: string): InvalidInput =>
  new InvalidInput({ reason: "sentence_rating_unclear", params: { text } });

export const dateOrRating = (text: string): UnreadableDate =>
  new UnreadableDate({ reason: "date_or_rating", params: { text } });
