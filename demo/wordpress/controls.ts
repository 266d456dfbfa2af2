import {
  attributeName,
  listOptions,
  withDefaults,
  Words,
  writeOption,
} from 'parlour-games/toolkit';
import type { ReactNode } from 'react';
import type { AnyGameClass } from '../common/games.js';
import { wp, type Attributes } from './editor.js';
import { t, type Key } from './words.js';

const { createElement: h } = wp.element;
const { SelectControl, TextControl, TextareaControl, ToggleControl } = wp.components;

/** Sets an attribute, or with undefined gives it back to its default. */
type Change = (name: string, text: string | undefined) => void;

/** A control for each of a game's options, made from its description. */
export function optionControls(
  { spec, dictionaries }: AnyGameClass,
  attributes: Attributes,
  change: Change,
): ReactNode[] {
  const words = new Words(document.documentElement.lang, [dictionaries]);
  const usual = withDefaults(spec, { mode: attributes.mode });
  return listOptions(spec).map(([name, option]) => {
    if (option.hidden && option.kind !== 'data') return null;
    const key = attributeName(name);
    const given = attributes[key];
    const fallback = writeOption(option, usual[name]);
    const shared = { key, label: words.find(`option.${name}`) ?? name };
    const onChange = (text: string) => change(key, text || undefined);
    switch (option.kind) {
      case 'boolean':
        return h(ToggleControl, {
          ...shared,
          checked: (given ?? fallback) === 'true',
          onChange: (on) => onChange(String(on)),
        });
      case 'choice': {
        const options = option.choices
          .map(String)
          .map((value) => ({ value, label: words.choice(name, value) }));
        return h(SelectControl, { ...shared, value: given ?? fallback, options, onChange });
      }
      case 'integer':
        return h(TextControl, { ...shared, value: given ?? '', placeholder: fallback, onChange });
      case 'seats':
        return h(TextControl, {
          ...shared,
          value: given ?? '',
          placeholder: 'Ann, Bo, bot:expert',
          onChange,
        });
      case 'data':
        return h(TextareaControl, {
          ...shared,
          value: given ?? '',
          help: name === 'pairs' ? t('pairs.about') : option.about,
          onChange,
        });
    }
  });
}

export function lookControls(attributes: Attributes, change: Change): ReactNode[] {
  const text = (key: Key) => ({
    key,
    label: t(key),
    value: attributes[key] ?? '',
    onChange: (value: string) => change(key, value || undefined),
  });
  const choice = (key: Key, choices: Record<string, string>) =>
    h(SelectControl, {
      ...text(key),
      options: Object.entries(choices).map(([value, label]) => ({ value, label })),
    });
  const flag = (key: Key) =>
    h(ToggleControl, {
      key,
      label: t(key),
      checked: attributes[key] === 'true',
      onChange: (on) => change(key, on ? 'true' : undefined),
    });
  return [
    choice('lang', { '': t('lang.auto'), en: 'English', zh: '简体中文' }),
    choice('theme', { '': t('theme.auto'), light: t('theme.light'), dark: t('theme.dark') }),
    h(TextControl, { ...text('accent'), placeholder: '#ffc53d' }),
    flag('autostart'),
    flag('locked'),
    flag('muted'),
  ];
}
