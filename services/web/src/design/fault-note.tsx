import { type ReactNode, useId, useLayoutEffect, useState } from 'react';
import { createPortal } from 'react-dom';
import type { Fault } from './faults.js';

const CONTROLS = 'input, select, textarea, button';

/** Puts a fault's words under its control, whatever kind that is, and brings both into view. */
export function FaultNote({ fault: { at, words } }: { fault: Fault }): ReactNode {
  const id = useId();
  const [holder] = useState(() => Object.assign(document.createElement('div'), { className: 'fault-note' }));
  useLayoutEffect(() => {
    const isControl = at.matches(CONTROLS);
    const field = at.closest('.field');
    if (field) (isControl ? at : field).after(holder);
    else (isControl ? rowOf(at) : at).after(holder);
    const control = isControl ? at : at.querySelector<HTMLElement>(`:is(${CONTROLS}):enabled`);
    const restore = setAttributes(at, {
      ...(isControl && { 'aria-invalid': 'true' }),
      'aria-describedby': `${id} ${at.getAttribute('aria-describedby') ?? ''}`.trim(),
    });
    at.closest('details')?.setAttribute('open', '');
    control?.focus({ preventScroll: true });
    holder.scrollIntoView({ block: 'center' });
    return () => {
      restore();
      holder.remove();
    };
  }, [at, holder, id]);
  return createPortal(
    <p id={id} role="alert">
      {words}
    </p>,
    holder,
  );
}

/** A bare control is part of a label, of a row of controls, or of a table's cell. */
function rowOf(control: HTMLElement): HTMLElement {
  const parent = control.parentElement;
  return !parent || parent.matches('form, td') ? control : parent;
}

/** Returns a function that undoes the change. */
function setAttributes(element: HTMLElement, values: Record<string, string>): () => void {
  const before = Object.keys(values).map((name) => [name, element.getAttribute(name)] as const);
  for (const [name, value] of Object.entries(values)) element.setAttribute(name, value);
  return () => {
    for (const [name, value] of before) {
      if (value === null) element.removeAttribute(name);
      else element.setAttribute(name, value);
    }
  };
}
