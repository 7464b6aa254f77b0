// What another page needs to show a replay, besides replay.css.
export { Recording, unpack } from './recording/recording';
export { type Moment, Replay } from './Replay';
