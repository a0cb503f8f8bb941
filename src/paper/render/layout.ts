import type Handlebars from 'handlebars';
import type { SheetDocument } from '../document/document.js';
import { InputError } from '../../core/message/input-error.js';
import { compileLayout } from './compile-layout.js';

/** The text of a file in `templates/`, by its name there. A user's own may replace it, unless `bundled` is given. */
export type Templates = (name: string, only?: 'bundled') => string;

export type SheetWriter = (sheet: SheetDocument) => string;

/** Compiles `sheet.EXTENSION.hbs` and its `header.EXTENSION.hbs` once, for any number of views. */
export function layoutOf(extension: string, templates: Templates): (view: object) => string {
  function compiled(name: string): Handlebars.TemplateDelegate {
    const template = compileLayout(name, templates(name));
    return (view: object, runtime) => {
      try {
        return template(view, runtime);
      } catch (error) {
        if (error instanceof InputError || !(error instanceof Error)) throw error;
        throw new InputError(`${name} is not valid Handlebars; mend it:\n${error.message}`);
      }
    };
  }

  const partials = { header: compiled(`header.${extension}.hbs`) };
  const sheet = compiled(`sheet.${extension}.hbs`);
  return (view) => sheet(view, { partials });
}
