import * as v from 'valibot';
import { messageOf } from './errors.js';

/** The schema of a text that `parse` reads. What `parse` throws is the issue's message. */
export function textOf<Value>(parse: (text: string) => Value): v.GenericSchema<string, Value> {
  return v.pipe(
    v.string('it is missing'),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      try {
        return parse(dataset.value);
      } catch (error) {
        addIssue({ message: messageOf(error) });
        return NEVER;
      }
    }),
  );
}
