// ESLint rules that keep src/ working on old engines. tsconfig.json holds it to ES2017's built-ins.

/** Babel's loose mode takes every iterable for an array, and copies properties by assigning them. */
const looseMode = {
  meta: {
    type: 'problem',
    messages: {
      notArray: "Babel's loose mode can spread or destructure only a real array. Use Array.from.",
      holes: "Babel's loose mode keeps the holes of Array(n). Use Array.from.",
      anyKey: "In Babel's loose mode, a key named __proto__ would set the prototype here.",
    },
  },
  create(context) {
    const { program, getTypeAtLocation } = context.sourceCode.parserServices;
    const checker = program.getTypeChecker();

    /** The types that a value may have. */
    function typesOf(node) {
      const declared = getTypeAtLocation(node);
      const type = checker.getBaseConstraintOfType(declared) ?? declared;
      return type.isUnion() ? type.types : [type];
    }
    // A typed array that is cast to a tuple keeps its `buffer`.
    const isArray = (type) =>
      checker.isArrayLikeType(type) && type !== checker.getAnyType() && !type.getProperty('buffer');
    // A table by name. A record of `unknown` is a set of options, whose keys are fixed and checked.
    const hasAnyKey = (type) =>
      ![undefined, checker.getUnknownType()].includes(type.getStringIndexType());
    const refuse = (node, messageId) => context.report({ node, messageId });

    return {
      ':not(ObjectExpression) > SpreadElement'({ argument }) {
        if (!typesOf(argument).every(isArray)) refuse(argument, 'notArray');
        else if (argument.callee?.name === 'Array') refuse(argument, 'holes');
      },
      ArrayPattern(node) {
        const { type, left, right } = node.parent;
        const source = type === 'AssignmentExpression' && left === node ? right : node;
        if (!typesOf(source).every(isArray)) refuse(node, 'notArray');
      },
      'ObjectExpression > SpreadElement'({ argument }) {
        if (typesOf(argument).some(hasAnyKey)) refuse(argument, 'anyKey');
      },
      'ObjectExpression > Property[computed=true]'({ key }) {
        if (typesOf(key).includes(checker.getStringType())) refuse(key, 'anyKey');
      },
    };
  },
};

/** The properties that, by this code's convention, no two items of a list share. */
const UNIQUE = ['id', 'index', 'order', 'place'];

/** The comparators of memories and of members, which never tie. */
const BY_ID = ['byId', 'byMemberId'];

/** Whether a comparator is one of those, or its last resort is that, the two items or a unique key. */
function endsOnUniqueKey({ name, params, body }) {
  if (!body) return BY_ID.includes(name);
  let last = body.type === 'BlockStatement' ? body.body.at(-1)?.argument : body;
  while (last?.operator === '||') last = last.right;
  // `a < b ? -1 : 1`, `compare(a, b)` or `a - b`
  last = last?.test ?? last;
  const sides = last?.arguments ?? [last?.left, last?.right];

  const isUnique = (side) =>
    BY_ID.includes(last.callee?.name) || UNIQUE.includes(side.property?.name);
  const rootOf = (side) => (side.object ? rootOf(side.object) : side);
  const items = sides.map((side) => side && (isUnique(side) ? rootOf(side) : side).name);
  return params.length === 2 && params.every(({ name }) => name && items.includes(name));
}

/** Before ES2019 a sort may put equal items in any order, so no two items may compare as equal. */
const sortBreaksTies = {
  meta: {
    type: 'problem',
    messages: {
      mayTie:
        `End the comparator with byId, the items themselves or their ${UNIQUE.join(', ')}. ` +
        'If another key is unique, disable this rule for the line and say why.',
    },
  },
  create: (context) => ({
    'CallExpression[callee.property.name="sort"][arguments.length=1]'(node) {
      if (!endsOnUniqueKey(node.arguments[0])) {
        context.report({ node: node.callee.property, messageId: 'mayTie' });
      }
    },
  }),
};

export default { rules: { 'loose-mode': looseMode, 'sort-breaks-ties': sortBreaksTies } };
