/** Made-up researchers, and what their pages say of them. */

export interface Researcher {
  name: string;
  email: string;
  phone: string;
  university: string;
  /** Where they studied, which must not be taken for where they work. */
  studiedAt: string;
  projects: string[];
  topics: string[];
}

const UNIVERSITIES: Record<string, string> = {
  harwick: 'Harwick University',
  eastmere: 'University of Eastmere',
  calder: 'Calder Institute of Technology',
  aobadai: '青葉台大学',
  minatogawa: '湊川工科大学',
};

const ROWS = [
  ['Amara Okafor', 'okafor@cs.harwick', 'TideWatch, Lantern', 'plan reasoning, dialogue systems'],
  ['Peter J. Lindqvist', 'pjl@eastmere', 'TideWatch, Quarry', 'sensor networks, signal processing'],
  ['Rosa Castell', 'castell@calder', 'PathLoom', 'spatial reasoning, robot navigation'],
  ['Nikhil Iyer', 'iyer@eastmere', 'Quarry', 'information retrieval, text mining'],
  ['Helen Pryce', 'hpryce@harwick', 'Lantern, PathLoom', 'speech recognition, dialogue systems'],
  ['Jonas Brandt', 'brandt@cs.calder', 'FernDB', 'query optimisation, data compression'],
  ['Maeve Doyle', 'doyle@harwick', 'FernDB, Quarry', 'reasoning, knowledge representation'],
  ['Samir Rahman', 'samir@calder', 'PathLoom', 'computer vision, robot navigation'],
  ['中村 直子', 'naoko@is.aobadai', 'TideWatch', '機械学習, 時系列解析'],
  ['高橋 健一', 'takahashi@minatogawa', 'Kotonoha', '自然言語処理, 対話システム'],
  ['小林 由美', 'yumi@aobadai', 'Kotonoha, Lantern', '音声認識, 対話システム'],
  ['松本 浩二', 'matsumoto@minatogawa', 'PathLoom', '知能ロボット, 画像認識'],
];

export const RESEARCHERS: Researcher[] = ROWS.map(([name, address, projects, topics], index) => {
  const isJapanese = /[^ -~]/.test(name);
  return {
    name,
    email: `${address}.example`,
    phone: isJapanese ? `03-5550-01${10 + index}` : `(202) 555-01${10 + index}`,
    university: UNIVERSITIES[address.split(/[@.]/).at(-1)!],
    studiedAt: isJapanese ? '北浜大学' : 'Norland University',
    projects: projects.split(', '),
    topics: topics.split(', '),
  };
});
