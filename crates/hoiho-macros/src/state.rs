//! `#[state]`.

use proc_macro::TokenStream;
use quote::{ToTokens, quote, quote_spanned};
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::{Attribute, Data, DeriveInput, Error, Field, Path, Token};

pub fn expand(arguments: TokenStream, item: TokenStream) -> syn::Result<TokenStream> {
    syn::parse::<syn::parse::Nothing>(arguments)
        .map_err(|error| Error::new(error.span(), "`#[state]` takes no arguments"))?;
    let item: DeriveInput = syn::parse(item)?;
    let fields: Vec<&Field> = match &item.data {
        Data::Struct(data) => data.fields.iter().collect(),
        Data::Enum(data) => data.variants.iter().flat_map(|variant| &variant.fields).collect(),
        Data::Union(data) => return Err(Error::new(data.union_token.span, "`#[state]` goes on a struct or an enum")),
    };
    // Serde's own errors name traits that a game has never heard of. These name the field, and say what to do.
    let checked = fields.iter().filter(|field| item.generics.params.is_empty() && !has_serde_options(field));
    let checks = checked.map(|field| {
        let field_type = &field.ty;
        quote_spanned!(field_type.span()=> ::hoiho::__private::is_state::<#field_type>();)
    });
    let name = &item.ident;
    let checks =
        item.generics.params.is_empty().then(|| quote!(impl #name { const __FIELDS_ARE_STATE: () = { #(#checks)* }; }));
    let needs_clone = !item.attrs.iter().any(derives_clone);
    let own_clone = clone_by_fields(&item, &fields).filter(|_| needs_clone);
    let clone = (needs_clone && own_clone.is_none()).then(|| quote!(::core::clone::Clone,));
    let (parameters, arguments, bounds) = item.generics.split_for_impl();
    Ok(quote! {
        impl #parameters ::hoiho::__private::Attributed for #name #arguments #bounds {}
        #checks
        #own_clone
        #[derive(#clone ::hoiho::__private::serde::Serialize, ::hoiho::__private::serde::Deserialize)]
        #[serde(crate = "::hoiho::__private::serde")]
        #item
    }
    .into())
}

/// A derived `clone_from` allocates everything anew, and fresh memory takes ten times as long to fill as used memory.
fn clone_by_fields(item: &DeriveInput, fields: &[&Field]) -> Option<impl ToTokens + use<>> {
    let Data::Struct(data) = &item.data else { return None };
    let is_special = |attribute: &Attribute| ["cfg", "repr"].iter().any(|name| attribute.path().is_ident(name));
    let mut attributes = item.attrs.iter().chain(fields.iter().flat_map(|field| &field.attrs));
    if !item.generics.params.is_empty() || fields.is_empty() || attributes.any(is_special) {
        return None;
    }
    let members = || data.fields.members().zip(fields.iter().map(|field| field.ty.span()));
    let (name, [own, source]) = (&item.ident, [quote!(self), quote!(source)]);
    let copies = members().map(|(it, span)| quote_spanned!(span=> #it: ::core::clone::Clone::clone(&#own.#it),));
    let refills = members()
        .map(|(it, span)| quote_spanned!(span=> ::core::clone::Clone::clone_from(&mut #own.#it, &#source.#it);));
    Some(quote! {
        #[automatically_derived]
        impl ::core::clone::Clone for #name {
            #[inline]
            fn clone(&#own) -> Self { Self { #(#copies)* } }
            #[inline]
            fn clone_from(&mut #own, #source: &Self) { #(#refills)* }
        }
    })
}

fn has_serde_options(field: &Field) -> bool {
    field.attrs.iter().any(|attribute| attribute.path().is_ident("serde"))
}

fn derives_clone(attribute: &Attribute) -> bool {
    let is_clone = |path: &Path| path.segments.last().is_some_and(|name| name.ident == "Clone");
    let derived = attribute.parse_args_with(Punctuated::<Path, Token![,]>::parse_terminated);
    attribute.path().is_ident("derive") && derived.is_ok_and(|paths| paths.iter().any(is_clone))
}
