/** Whether an exhibit's label stands beside it. What starts folded or wrapped on a narrow screen follows this. */
export const IS_WIDE = matchMedia('(width >= 60rem)').matches;
