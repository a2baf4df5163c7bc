package server

import (
	"cmp"
	"encoding/json"
	"flag"
	"io"
	"net/http"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers"

	"github.com/xcloud-sla/xcloud/api"
	"github.com/xcloud-sla/xcloud/monitor"
)

var update = flag.Bool("update", false, "rewrite openapi.json")

// The document is made here, from the routes and their Go types, so that the binary needs no OpenAPI library.
func TestOpenAPIIsThatOfTheRoutes(t *testing.T) {
	known := schemas{}
	doc := openapi3.T{
		OpenAPI: "3.0.3", Paths: openapi3.NewPaths(), Security: openapi3.SecurityRequirements{{"bearer": {}}, {"basic": {}}},
		Info: &openapi3.Info{
			Title: "XCloud", Version: "1",
			Description: "Durations are in seconds, and money is a decimal string. A token is needed only if the server has --tokens.",
		},
		Components: &openapi3.Components{Schemas: openapi3.Schemas(known), SecuritySchemes: openapi3.SecuritySchemes{
			"bearer": {Value: openapi3.NewSecurityScheme().WithType("http").WithScheme("bearer")},
			"basic":  {Value: openapi3.NewSecurityScheme().WithType("http").WithScheme("basic").WithDescription("The token is the password.")},
		}},
	}
	for _, r := range routes {
		doc.AddOperation(r.path, r.method, known.operation(r))
	}
	text, err := json.MarshalIndent(&doc, "", " ")
	must(t, err)
	if text = append(text, '\n'); *update {
		must(t, os.WriteFile("openapi.json", text, 0o644))
	} else if string(text) != openAPIDocument {
		t.Error("openapi.json is out of date: run go test ./internal/server -run OpenAPI -update")
	}
}

type schemas openapi3.Schemas

func (known schemas) operation(r route) *openapi3.Operation {
	op := &openapi3.Operation{
		Summary: r.summary, OperationID: strings.ToLower(r.method) + strings.NewReplacer(api.Prefix, "", "/{", "_by_", "}", "", "/", "_", ".", "_").Replace(r.path),
	}
	if r.needs == public {
		op.Security = &openapi3.SecurityRequirements{}
	}
	if _, name, found := strings.Cut(strings.TrimSuffix(r.path, "}"), "{"); found {
		op.AddParameter(openapi3.NewPathParameter(name).WithSchema(openapi3.NewStringSchema()))
	}
	for _, p := range r.parameters {
		schema := oneOf(p.choices...)
		switch p.name {
		case "limit":
			schema = openapi3.NewIntegerSchema().WithMin(1).WithMax(highestLimit)
		case "from", "to":
			schema = openapi3.NewDateTimeSchema()
		}
		op.AddParameter(openapi3.NewQueryParameter(p.name).WithDescription(p.meaning).WithSchema(schema))
	}
	if slices.Contains(r.alsoGives, streamType) {
		op.AddParameter(openapi3.NewHeaderParameter("Last-Event-ID").WithDescription("Where a stream resumes").WithSchema(openapi3.NewStringSchema()))
	}
	if r.takes != nil {
		op.AddParameter(openapi3.NewHeaderParameter(api.KeyHeader).WithRequired(true).WithSchema(openapi3.NewStringSchema().WithMaxLength(longestKey)))
		op.RequestBody = &openapi3.RequestBodyRef{Value: openapi3.NewRequestBody().WithRequired(true).WithJSONSchemaRef(known.of(r.takes))}
	}
	if r.takesRaw != "" {
		op.RequestBody = &openapi3.RequestBodyRef{Value: openapi3.NewRequestBody().WithRequired(true).WithContent(openapi3.Content{r.takesRaw: openapi3.NewMediaType()})}
	}
	content := openapi3.Content{}
	if r.gives != nil {
		content = openapi3.NewContentWithJSONSchemaRef(known.of(r.gives))
	}
	for _, media := range r.alsoGives {
		content[media] = openapi3.NewMediaType()
	}
	op.Responses = openapi3.NewResponses(
		openapi3.WithName("200", openapi3.NewResponse().WithDescription("Done").WithContent(content)),
		openapi3.WithName("default", openapi3.NewResponse().WithDescription("Refused; try 429 and 503 again").WithJSONSchemaRef(known.of(reflect.TypeFor[api.Error]()))),
	)
	return op
}

func oneOf[Text ~string](choices ...Text) *openapi3.Schema {
	return openapi3.NewStringSchema().WithEnum(convert(choices, func(choice Text) any { return string(choice) })...)
}

var (
	leafSchemas = map[reflect.Type]*openapi3.Schema{
		reflect.TypeFor[time.Time]():      openapi3.NewDateTimeSchema(),
		reflect.TypeFor[*float64]():       openapi3.NewFloat64Schema().WithNullable(),
		reflect.TypeFor[api.Value]():      {Description: "A number or a boolean; null if it is unknown", Nullable: true},
		reflect.TypeFor[api.EventKind]():  oneOf(api.EventKinds...),
		reflect.TypeFor[api.Outcome]():    oneOf(api.Completed, api.Failed, api.CutShort),
		reflect.TypeFor[monitor.Status](): oneOf(monitor.Met, monitor.Violated, monitor.Idle, monitor.Excluded, monitor.Unknown),
	}
	kindSchemas = map[reflect.Kind]*openapi3.Schema{
		reflect.String: openapi3.NewStringSchema(), reflect.Bool: openapi3.NewBoolSchema(), reflect.Float64: openapi3.NewFloat64Schema(),
		reflect.Int: openapi3.NewInt64Schema(), reflect.Int64: openapi3.NewInt64Schema(),
	}
	typeArgument = regexp.MustCompile(`\[(?:.*\.)?(\w+)\]`)
)

func (known schemas) of(t reflect.Type) *openapi3.SchemaRef {
	switch {
	case leafSchemas[t] != nil:
		return leafSchemas[t].NewRef()
	case t.Kind() == reflect.Pointer:
		return known.of(t.Elem())
	case t.Kind() == reflect.Slice:
		return (&openapi3.Schema{Type: &openapi3.Types{"array"}, Items: known.of(t.Elem())}).NewRef()
	case t.Kind() == reflect.Map:
		return (&openapi3.Schema{Type: &openapi3.Types{"object"}, AdditionalProperties: openapi3.AdditionalProperties{Schema: known.of(t.Elem())}}).NewRef()
	case t.Kind() != reflect.Struct:
		return kindSchemas[t.Kind()].NewRef()
	}
	object := openapi3.NewObjectSchema().WithoutAdditionalProperties()
	for _, field := range reflect.VisibleFields(t) {
		if name, omitted, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" {
			object.WithPropertyRef(name, known.of(field.Type))
			if mayFail := t == reflect.TypeFor[api.Query]() && name == "latency"; omitted == "" && !mayFail {
				object.Required = append(object.Required, name)
			}
		}
	}
	name := typeArgument.ReplaceAllString(t.Name(), "_$1")
	if t.PkgPath() != reflect.TypeFor[api.File]().PkgPath() {
		name = strings.ReplaceAll(t.String(), ".", "_")
	}
	known[name] = object.NewRef()
	return openapi3.NewSchemaRef("#/components/schemas/"+name, nil)
}

func loadOpenAPI(r *rig) *openapi3.T {
	doc, err := openapi3.NewLoader().LoadFromData([]byte(r.expect(ask{path: api.Prefix + "/openapi.json"}, 200, "").body))
	must(r, err)
	must(r, doc.Validate(r.Context()))
	return doc
}

// conforms checks that an answer is one that the document allows.
func (r *rig) conforms(doc *openapi3.T, route route, got reply) {
	r.Helper()
	op := doc.Paths.Value(route.path).GetOperation(route.method)
	err := openapi3filter.ValidateResponse(r.Context(), &openapi3filter.ResponseValidationInput{
		RequestValidationInput: &openapi3filter.RequestValidationInput{Request: got.Request, Route: &routers.Route{Spec: doc, Operation: op}},
		Status:                 got.StatusCode, Header: got.Header, Body: io.NopCloser(strings.NewReader(got.body)),
	})
	if err != nil {
		r.Errorf("%s: %.600v", got.Request.URL, err)
	}
}

func TestAnswersConformToOpenAPI(t *testing.T) {
	t.Parallel()
	r := demoRig(t)
	doc := loadOpenAPI(r)
	for _, route := range routes {
		a := r.example(route, "acme")
		plain := r.expect(a, 200, "")
		if r.conforms(doc, route, plain); strings.Contains(plain.body, `"items":[]`) {
			t.Errorf("%s has no item to check", a.path)
		}
		a.path += "?colour=red"
		r.conforms(doc, route, r.expect(a, 400, `unknown parameter "colour"`))

		// Each documented parameter must be accepted, and must change the answer.
		values := map[string]string{"limit": "1", "from": "2030-01-01T00:00:00Z", "to": "2020-01-01T00:00:00+01:00"}
		for _, p := range doc.Paths.Value(route.path).GetOperation(route.method).Parameters {
			if p.Value.In != "query" {
				continue
			}
			name, tried := p.Value.Name, slices.DeleteFunc(slices.Clone(p.Value.Schema.Value.Enum), func(v any) bool { return v == "json" })
			if len(tried) == 0 {
				tried = []any{cmp.Or(values[name], "nothing")}
			}
			refused := name == "after" || name == "sla" && route.path == api.Prefix+"/statements"
			for _, value := range tried {
				got := r.do(ask{path: route.path + "?" + name + "=" + value.(string)})
				if r.conforms(doc, route, got); got.body == plain.body || (got.StatusCode == http.StatusOK) == refused {
					t.Errorf("%s: %d %.200s", got.Request.URL, got.StatusCode, got.body)
				}
			}
		}
	}
}

func TestAnEmptyLedgersAnswersConformToOpenAPI(t *testing.T) {
	t.Parallel()
	r := newRig(t, shop).start()
	doc := loadOpenAPI(r)
	for _, route := range routes {
		if status := 200; route.method == get {
			if strings.Contains(route.path, "{") && route.needs != posting {
				status = 404
			}
			r.conforms(doc, route, r.expect(ask{path: route.path}, status, ""))
		}
	}
}
