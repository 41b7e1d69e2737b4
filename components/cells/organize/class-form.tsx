import { patternFault, type UnitClass } from '@/lib/associations/classes.ts';
import { Checkbox, Segmented } from '../../ui/index.ts';
import { ListField } from './list-field.tsx';

const KINDS = [
  { value: 'phrases', label: 'Noun phrases' },
  { value: 'names', label: 'Proper names' },
  { value: 'people', label: 'People' },
] as const;

const LISTS = [
  ['words', 'Words', 'A name that contains one of these is an instance.'],
  ['headings', 'Headings', 'What is listed under one of these, or after it, is an instance.'],
  ['patterns', 'Patterns', 'Regular expressions, one a line. Each match is an instance.'],
  ['except', 'Exceptions', 'A name that contains one of these never is.'],
  ['avoid', 'Words against', 'Near one of these, an instance is someone else’s or past.'],
  ['prefer', 'Words in favour', 'Near one of these, it counts for more.'],
  ['aliases', 'Other names', 'Further names for this class as an item.'],
  ['domains', 'Domains', 'On a page from such a domain, the name that spells it is an instance.'],
] as const;

export function ClassForm({
  unitClass,
  onChange,
}: {
  unitClass: UnitClass;
  onChange: (patch: Partial<UnitClass>) => void;
}) {
  return (
    <>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <Segmented
          label="Instances are"
          value={unitClass.kind}
          options={KINDS}
          onChange={(kind) => onChange({ kind })}
        />
        <Checkbox label="Keep only the best" checked={unitClass.single} onChange={(single) => onChange({ single })} />
        <Checkbox
          label="Belongs to the nearest person"
          checked={unitClass.personal}
          onChange={(personal) => onChange({ personal })}
        />
      </div>
      <div className="grid gap-3 @2xl:grid-cols-2">
        {LISTS.map(([key, label, hint]) => (
          <ListField
            key={key}
            label={label}
            hint={hint}
            entries={unitClass[key]}
            byLine={key === 'patterns'}
            faultOf={key === 'patterns' ? patternFault : undefined}
            onCommit={(entries) => onChange({ [key]: entries })}
          />
        ))}
      </div>
    </>
  );
}
