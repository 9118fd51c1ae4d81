import { indexGroups, keysOfPlace, type Tally } from './index-groups';
import type { Lexicon } from './lexicon';
import type { Place } from './passages';
import type { Idea } from './read-question';

export interface Match extends Tally {
  place: Place;
  /** The question's ideas that the place's chapter mentions. */
  chapterIdeas: Idea[];
}

const maxWeight = 1.5;

/** Indexes the places, and returns the function that ranks them for a question, best first. */
export function indexPlaces(places: Place[], lexicon: Lexicon) {
  const keys = new Map(places.map((place) => [place, keysOfPlace(place)]));
  const tallyPlaces = indexGroups(keys, (place) => place);
  const tallyChapters = indexGroups(keys, ({ chapter }) => chapter);
  const tallyModules = indexGroups(keys, ({ chapter }) => chapter.moduleTitle);

  const weightOf = ({ terms, emphasis = 1 }: Idea) =>
    Math.min(Math.max(0, ...terms.map(lexicon.keynessOf)), maxWeight) * emphasis;

  return function rank(ideas: Idea[]): Match[] {
    const chapters = tallyChapters(ideas, weightOf);
    const modules = tallyModules(ideas, weightOf);

    const matches = [...tallyPlaces(ideas, weightOf)].map(([place, tally]) => {
      // A passage seldom repeats its subject, so its chapter and module speak for it too.
      const chapter = chapters.get(place.chapter);
      const module = modules.get(place.chapter.moduleTitle);
      const score = tally.score + (chapter?.score ?? 0) + (module?.score ?? 0);
      return { ...tally, place, score, chapterIdeas: [...(chapter?.fields.keys() ?? [])] };
    });
    return matches.sort((a, b) => b.score - a.score);
  };
}
