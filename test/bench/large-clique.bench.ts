/** CLIMAX visits the 33 million subsets of one clique of 25. gfortran takes a minute or two, so each runs once. */
import { besideGfortran, cacmDecks } from './programs.ts';

besideGfortran('ASTER on CACM 4.4', cacmDecks('4.4'), 0.5, 1);
