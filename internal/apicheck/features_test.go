package apicheck

import (
	"fmt"
	"go/types"
	"reflect"
	"slices"
	"strings"
)

// features lists the exported API of the packages, sorted, one feature a line.
// A type that has moved to an internal package and left an alias behind is
// listed as if it had not moved. One with no alias is listed by its name and
// members, since no caller can write its path.
func features(pkgs []*types.Package) []string {
	aliases := map[*types.TypeName]types.Object{}
	for _, pkg := range pkgs {
		for _, object := range exported(pkg) {
			_, isType := object.(*types.TypeName)
			named, isNamed := types.Unalias(object.Type()).(*types.Named)
			if isType && isNamed && !isPublic(named.Obj()) && aliases[named.Obj()] == nil {
				aliases[named.Obj()] = object
			}
		}
	}
	var lines []string
	for _, pkg := range pkgs {
		objects := exported(pkg)
		p := printer{pkg, aliases, &objects}
		for i := 0; i < len(objects); i++ {
			for _, feature := range p.object(objects[i]) {
				lines = append(lines, "pkg "+pkg.Path()+", "+feature)
			}
		}
	}
	slices.Sort(lines)
	return slices.Compact(lines)
}

func exported(pkg *types.Package) []types.Object {
	var objects []types.Object
	for _, name := range pkg.Scope().Names() {
		if object := pkg.Scope().Lookup(name); object.Exported() {
			objects = append(objects, object)
		}
	}
	return objects
}

func isPublic(name *types.TypeName) bool {
	return name.Pkg() == nil || name.Exported() && !isInternal(name.Pkg().Path())
}

// printer describes the declarations of one package. It leaves out what a
// caller cannot depend on, such as the names of parameters.
type printer struct {
	pkg     *types.Package
	aliases map[*types.TypeName]types.Object // the public names of types that are not public
	objects *[]types.Object                  // to be listed; an internal type joins them when it shows through
}

func (p printer) object(object types.Object) []string {
	name := p.name(object)
	switch object := object.(type) {
	case *types.Const:
		return []string{fmt.Sprintf("const %s %s = %s", name, p.typ(object.Type()), object.Val().ExactString())}
	case *types.Func:
		return []string{"func " + name + p.signature(object.Signature())}
	case *types.TypeName:
		return p.typeDecl(name, types.Unalias(object.Type()))
	default:
		return []string{"var " + name + " " + p.typ(object.Type())}
	}
}

func (p printer) typeDecl(name string, t types.Type) []string {
	named, ok := t.(*types.Named)
	if !ok || p.name(named.Obj()) != name {
		return []string{"type " + name + " = " + p.typ(t)}
	}
	head := "type " + name + p.typeParams(named.TypeParams()) + " "
	var lines []string
	if structure, ok := t.Underlying().(*types.Struct); ok {
		lines = append(lines, head+"struct")
		if types.Comparable(t) {
			lines = append(lines, head+"struct, comparable")
		}
		for _, field := range p.fields(structure) {
			lines = append(lines, head+"struct, "+field)
		}
	} else {
		lines = append(lines, head+p.typ(t.Underlying()))
	}
	for method := range types.NewMethodSet(types.NewPointer(t)).Methods() {
		fn, receiver := method.Obj().(*types.Func), name
		if types.NewMethodSet(t).Lookup(fn.Pkg(), fn.Name()) == nil {
			receiver = "*" + name
		}
		if fn.Exported() {
			lines = append(lines, "method ("+receiver+") "+fn.Name()+p.signature(fn.Signature()))
		}
	}
	return lines
}

func (p printer) fields(structure *types.Struct) []string {
	var fields []string
	for i := range structure.NumFields() {
		field := structure.Field(i)
		inner, isStruct := field.Type().Underlying().(*types.Struct)
		switch {
		case field.Exported() && field.Embedded():
			fields = append(fields, "embedded "+p.field(structure, i))
		case field.Exported():
			fields = append(fields, p.field(structure, i))
		case field.Embedded() && isStruct:
			for _, promoted := range p.fields(inner) {
				fields = append(fields, "promoted "+promoted)
			}
		}
	}
	return fields
}

func (p printer) field(structure *types.Struct, i int) string {
	text := structure.Field(i).Name() + " " + p.typ(structure.Field(i).Type())
	if tag, ok := reflect.StructTag(structure.Tag(i)).Lookup("json"); ok {
		text += fmt.Sprintf(" json:%q", tag)
	}
	return text
}

func (p printer) name(name types.Object) string {
	if typeName, ok := name.(*types.TypeName); ok && p.aliases[typeName] != nil {
		name = p.aliases[typeName]
	}
	if name.Pkg() == nil || name.Pkg() == p.pkg {
		return name.Name()
	}
	if isInternal(name.Pkg().Path()) {
		if !slices.Contains(*p.objects, name) {
			*p.objects = append(*p.objects, name)
		}
		return "internal." + name.Name()
	}
	return name.Pkg().Path() + "." + name.Name()
}

func (p printer) typ(t types.Type) string {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		var args []string
		for arg := range t.TypeArgs().Types() {
			args = append(args, p.typ(arg))
		}
		return p.name(t.Obj()) + bracketed(args)
	case *types.Pointer:
		return "*" + p.typ(t.Elem())
	case *types.Slice:
		return "[]" + p.typ(t.Elem())
	case *types.Array:
		return fmt.Sprintf("[%d]%s", t.Len(), p.typ(t.Elem()))
	case *types.Map:
		return "map[" + p.typ(t.Key()) + "]" + p.typ(t.Elem())
	case *types.Chan:
		return [...]string{types.SendRecv: "chan ", types.SendOnly: "chan<- ", types.RecvOnly: "<-chan "}[t.Dir()] + p.typ(t.Elem())
	case *types.Signature:
		return "func" + p.signature(t)
	case *types.Struct:
		return "struct{" + strings.Join(p.fields(t), "; ") + "}"
	case *types.Interface:
		if !t.IsMethodSet() {
			return t.String()
		}
		// The methods share a line, because adding one breaks implementations.
		var methods []string
		for method := range t.Methods() {
			methods = append(methods, method.Name()+p.signature(method.Signature()))
		}
		return "interface{" + strings.Join(methods, "; ") + "}"
	default:
		return t.String()
	}
}

func (p printer) signature(sig *types.Signature) string {
	params, results := p.tuple(sig.Params()), p.tuple(sig.Results())
	if last := len(params) - 1; sig.Variadic() {
		params[last] = "..." + strings.TrimPrefix(params[last], "[]")
	}
	text := p.typeParams(sig.TypeParams()) + "(" + strings.Join(params, ", ") + ")"
	switch len(results) {
	case 0:
		return text
	case 1:
		return text + " " + results[0]
	default:
		return text + " (" + strings.Join(results, ", ") + ")"
	}
}

func (p printer) tuple(tuple *types.Tuple) []string {
	var list []string
	for v := range tuple.Variables() {
		list = append(list, p.typ(v.Type()))
	}
	return list
}

func (p printer) typeParams(params *types.TypeParamList) string {
	var list []string
	for param := range params.TypeParams() {
		list = append(list, param.Obj().Name()+" "+p.typ(param.Constraint()))
	}
	return bracketed(list)
}

func bracketed(list []string) string {
	if len(list) == 0 {
		return ""
	}
	return "[" + strings.Join(list, ", ") + "]"
}
