import { messages } from '../../core/message.ts';

/** What the arguments of `callRoutine` and `watch` must be. */
export const ROUTINE_CALL = messages('routineCall', {
  elements: (t, { most, min, max }: { most: number; min: number; max: number }) =>
    t(
      `a list of up to ${t.number(most)} whole numbers from ${min} to ${max}`,
      `une liste d’au plus ${t.number(most)} nombres entiers de ${min} à ${max}`,
    ),
  routine: (t) => t('one of ROUTINES', 'l’une des ROUTINES'),
  files: (t) =>
    t(
      'an object that gives each unit number a list of records, each a list of halfwords',
      'un objet qui donne à chaque numéro d’unité une liste d’enregistrements, chacun une liste de demi-mots',
    ),
});
