import Handlebars from 'handlebars';
import type { SheetDocument } from '../document/document.js';
import { InputError } from '../message/input-error.js';

/** The text of a file in `templates/`, by its name there. */
export type Templates = (name: string) => string;

export type SheetWriter = (sheet: SheetDocument) => string;

/** Compiles `sheet.EXTENSION.hbs` and its `header.EXTENSION.hbs` once, for any number of views. */
export function layoutOf(extension: string, templates: Templates): (view: object) => string {
  const handlebars = Handlebars.create();
  // No helper is registered, and saying so spares a search for one at every name.
  const options = { noEscape: true, preventIndent: true, knownHelpersOnly: true };

  function compiled(name: string): Handlebars.TemplateDelegate {
    const template = handlebars.compile(templates(name), options);
    return (view: object, runtime) => {
      try {
        return template(view, runtime);
      } catch (error) {
        if (error instanceof InputError || !(error instanceof Error)) throw error;
        throw new InputError(`${name} is not valid Handlebars; mend it:\n${error.message}`);
      }
    };
  }

  handlebars.registerPartial('header', compiled(`header.${extension}.hbs`));
  return compiled(`sheet.${extension}.hbs`);
}
