/** The classes that come with Unmold, in the order in which they are tried. */
import { unitClassSchema, type UnitClass, type UnitClassInput } from './classes.ts';
import { ELSEWHERE, GIVEN_NAMES, listOf, NOT_IN_NAMES, ROLES } from './word-lists.ts';

const NOT_A_PLACE =
  'The|This|At|In|From|To|For|And|Of|My|Our|A|An|Department|Dept|Sciences?|Engineering|Computer|Computing|Mathematics|' +
  'Studies|Systems|Professor|Faculty|School|College|University|Arts|Liberal|Natural|Applied|Business|Education|' +
  'Medicine|Information|Graduate|Center|Laboratory|Library|Press|Home|Page|Hall|Building|Box|Room|Office|Phone|Email|' +
  'Research|Technical Report|Ph|PhD|Back|Welcome|Fall|Spring';
const PLACE = String.raw`(?!(?:${NOT_A_PLACE})\b)(?:St\. )?\p{Lu}[\p{L}&]+`;
const PLACES = `${PLACE}(?:[ -]${PLACE}){0,2}`;
const CAMPUS = `(?:(?:San|Santa|Los|Las|El|Long|New|Stony|Chapel|Ann|College) )?${PLACE}(?:[-/]${PLACE})?`;
const JAPANESE = String.raw`[\p{sc=Han}\p{sc=Katakana}ー]`;

const CLASSES: UnitClassInput[] = [
  {
    name: 'email',
    aliases: ['e-mail', 'メール', '電子メール'],
    patterns: [
      String.raw`(?<![\w.+-])\w[\w.+-]*(?: ?[@＠] ?| ?[\[(] ?(?:at|AT) ?[\])] ?)(?:[A-Za-z\d-]+(?:\.| ?[\[(]dot[\])] ?))+[A-Za-z]{2,}`,
    ],
    except: listOf(
      'webmaster webmasters webadmin webmgr www-admin postmaster www@ web@ info@ admin@ root@ help@ request',
    ),
    avoid: listOf(
      'comments suggestions modified updated maintained maintainer webmaster secretary administrative designed 管理者 秘書',
    ),
    single: true,
    personal: true,
  },
  {
    name: 'file',
    patterns: [String.raw`(?<![^\s(])[\w/:.~%-]+\.(?:pdf|ps|txt|docx?|pptx?|gif|jpe?g|png|zip)(?:\.gz|\.Z)?(?![\w/])`],
  },
  { name: 'url', patterns: [String.raw`(?:https?|ftp)://[!#-'*-;=?-~]*[\w/]`] },
  {
    name: 'phone',
    aliases: ['telephone', '電話'],
    patterns: [
      String.raw`(?<![\w-])(?:\+?1[ .-]?)?(?:\(\d{3}\)[ -]?|\d{3}[ ./-])\d{3}[ .-]\d{4}(?!\d)`,
      String.raw`\+\d{1,3}(?:[ .-]?\(\d{1,4}\))?(?:[ .-]?\d){7,11}(?!\d)`,
      String.raw`(?<![\d-])0\d{1,4}[ (-]\d{2,4}[ )-]\d{4}(?![\d-])`,
    ],
    avoid: listOf('fax facsimile secretary receptionist isbn ファックス 秘書'),
    prefer: listOf('phone telephone tel voice office 電話'),
    personal: true,
  },
  {
    name: 'university',
    aliases: ['大学'],
    kind: 'names',
    patterns: [
      `(?:California State University|University of California)(?:,| at| -)? ${CAMPUS}`,
      String.raw`\b(?:(?:State|City|Technical|National|Hebrew|Chinese|Catholic|Free) )?(?:University|Univ\.?|U\.) [Oo]f (?:the )?${PLACES}(?: at ${CAMPUS})?`,
      String.raw`\b${PLACES} (?:University(?! [Oo]f \p{Lu}| Press)|Univ\b\.?(?! of)|College(?! of| Park| Station)|Institute of Technology|Polytechnic Institute)`,
      String.raw`\bCollege of ${PLACE}(?: (?:and|&) ${PLACE})?|\bUniversity College ${PLACE}`,
      String.raw`Universi(?:tät|té|teit|tà|dad|dade) (?:d[aeio] )?${PLACES}`,
      String.raw`\b(?:UC|U\.C\.|SUNY|CUNY|ETH|TU|IIT)(?: at |[ -])${CAMPUS}`,
      String.raw`\b(?:MIT|UCLA|Caltech|EPFL|KAIST|(?:Georgia|Virginia|Texas) Tech|Penn State)\b(?! Press)`,
      `(?![年月同各])${JAPANESE}{2,12}?大学(?:院大学)?`,
    ],
    avoid: ELSEWHERE,
    prefer: [...ROLES, ...listOf('is am currently now joined joining since present faculty address 現在 所属 着任')],
    domains: ['edu', 'ac', 'ca'],
    single: true,
  },
  {
    name: 'organisation',
    aliases: ['organization', '組織'],
    kind: 'names',
    words:
      listOf(`department dept school institute laboratory laboratories lab labs center centre group division society
      association foundation corporation inc ltd company agency council consortium 研究室 研究所 研究科 学部 学科 学会 センター 株式会社`),
    except: listOf('page click'),
    avoid: ELSEWHERE,
    prefer: [...ROLES, ...listOf('is am member direct directs lead leads currently 現在 所属')],
  },
  {
    name: 'project',
    aliases: ['プロジェクト'],
    kind: 'names',
    patterns: [
      String.raw`\b(?:[Tt]he|[Oo]ur|[Mm]y) ["“]?((?:\p{Ll}?\p{Lu}[\p{L}\d+*/-]* ){0,4}\p{Ll}?\p{Lu}[\p{L}\d+*/-]*)["”]?(?: \(\w+\))? (?:research )?project\b`,
      String.raw`\b(?:project|system|toolkit|language|tool),? (?:called|named|known as) ["“]?(\p{Lu}[\p{L}\d+-]+)`,
      String.raw`^\W{0,3}(\p{Lu}\p{Ll}+\p{Lu}[\p{L}\d]+)(?::| -+) [Aa]n? `,
      String.raw`^(?:The )?((?:\p{Lu}[\p{L}\d+-]* ){0,3}\p{Lu}[\p{L}\d+-]*) project(?=$|[:,.(]| \()`,
      '「([^「」]{2,30})」プロジェクト',
      String.raw`(?<![\w-])([A-Z][\w-]+) ?プロジェクト`,
    ],
    words: ['project', 'プロジェクト'],
    headings: ['project', 'projects', 'プロジェクト'],
    except: listOf(`me my our your you we click here page pages homepage list other current past previous recent
      senior master masters meng degree class course term final student students projects publications papers description descriptions overview
      summary information manager leader director members report reports ideas funding associations affiliations activities
      involvement experience management links sites related selected ongoing completed funded sponsored 一覧 研究プロジェクト`),
    avoid: listOf(`course courses class classes teaching semester student students undergraduate senior thesis links
      sites publications proceedings report available ideas reading recommended favorite 講義 授業`),
  },
  {
    name: 'person',
    aliases: ['people', 'researcher', '研究者', '人'],
    kind: 'people',
    words: GIVEN_NAMES,
    except: NOT_IN_NAMES,
    avoid: listOf('publications papers proceedings photo photograph maintained 論文'),
  },
  {
    name: 'topic',
    aliases: ['トピック'],
    headings: listOf(`interest interests interested research_area research_areas areas_of_research area_of_research
      research_focuses research_topics specialties specialization expertise keywords topics
      研究分野 研究テーマ 研究内容 専門 興味 関心 キーワード`),
    avoid: listOf('personal hobbies outside 趣味'),
  },
];

export const SUPPLIED_CLASSES: UnitClass[] = CLASSES.map((unitClass) => unitClassSchema.parse(unitClass));
