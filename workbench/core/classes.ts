/** Each class lists the numbers of its members, which are keywords or documents. */
export type Classes = readonly (readonly number[])[];
