import { Download } from 'lucide-react';
import { toast } from 'sonner';
import { EXPORT_FORMATS } from '@/lib/export/formats.ts';
import { withLabel } from '@/lib/steps/label/edits.ts';
import { fieldsOf, LABEL_FORMATS } from '@/lib/steps/label/params.ts';
import { unique } from '@/lib/support/collections.ts';
import { counted } from '@/lib/support/strings.ts';
import { download, formatBytes } from '../../ui/index.ts';
import { askQuery, showError, type LabelProps } from './hooks.ts';

const MOST_BYTES = 20e6;

function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(';base64,')[1] ?? '');
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

export function useLabelFiles({ params, result, setParams }: LabelProps) {
  async function importFile(file: File) {
    const { name } = file;
    if (file.size > MOST_BYTES)
      throw new Error(`${name} is over the ${formatBytes(MOST_BYTES)} limit for a labels file.`);
    const base64 = await base64Of(file);
    const { fields, labels, problems } = await askQuery(result.key, 'importLabels', {
      name,
      base64,
      labels: params.labels,
    });
    setParams(
      (last) => ({
        fields: unique([...fieldsOf(last), ...(labels.length ? fields : [])]),
        labels: labels.reduce(withLabel, last.labels),
        importProblems: problems,
      }),
      `Import ${name}`,
    );
    const trouble = problems.length ? `, with ${counted(problems.length, 'problem')} listed below` : '';
    toast(`Imported the labels of ${counted(labels.length, 'page')}${trouble}.`);
  }

  const exports = LABEL_FORMATS.map((format) => {
    const { label, extension, mediaType } = EXPORT_FORMATS[format];
    const save = (base64: string) => {
      const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
      download(new Blob([bytes], { type: mediaType }), `labels.${extension}`);
    };
    const { fields, labels } = params;
    return {
      label: `Export labels as ${label}`,
      icon: Download,
      disabled: !labels.length,
      run: () => void askQuery(result.key, 'exportLabels', { format, fields, labels }).then(save, showError),
    };
  });
  return { importFile, exports };
}
