// A formula is a flat list of terms. Brackets and functions keep their insides as text, for a roll of their own.
Formula  = _ sign:Operator? _ head:Operand tail:(_ @Operator _ @Operand)* _
           { return [...(sign ? [{ class: "NumericTerm", number: 0, options: {} }, sign] : []), head, ...tail.flat()]; }
Operator = operator:[-+*/] { return { class: "OperatorTerm", operator, options: {} }; }
Operand  = term:(Die / Function / Brackets / Number) flavor:("[" @$[^\]]* "]")? { return { ...term, options: flavor ? { flavor } : {} }; }
Die      = number:(Integer / "(" @$Balanced ")")? "d"i faces:Integer modifiers:$([a-z]i+ [<>=]* [0-9]*)|..|
           { return { class: "Die", number: number ?? 1, faces, modifiers: modifiers.match(/(?:k[hl]|d[hl]|xo|rr|min|max|[kdxr]|[a-z]+)[<>=]*\d*/gi) ?? [] }; }
Function = fn:("floor" / "ceil" / "round" / "abs" / "max" / "min") "(" terms:Argument|1.., ","| ")" { return { class: "FunctionTerm", fn, terms }; }
Brackets = "(" term:$Formula ")" { return { class: "ParentheticalTerm", term }; }
Argument = $Formula
Balanced = ([^()] / "(" Balanced ")")+
Number   = [-+]? _ [0-9]+ ("." [0-9]+)? { return { class: "NumericTerm", number: Number(text().replaceAll(" ", "")) }; }
Integer  = [0-9]+ { return Number(text()); }
_        = [ \t\n]*
