import { Field, InputType, ObjectType } from 'type-graphql';
import { doc, optional } from '../describe.ts';
import { InProject } from '../projects/project.ts';

const about = {
  logo: optional('The name of an upload, as `POST /uploads/SLUG?for=logo` answers.'),
  darkLogo: optional('The upload that takes the place of `logo` in the dark scheme.'),
  favicon: optional('The name of an upload, as `POST /uploads/SLUG?for=favicon` answers.'),
  accent: optional('Such as `#0a6b4f`. Text gets a darker or lighter shade where it must, to stay readable.'),
  siteUrl: optional('Your own site.'),
  supportUrl: optional('Where readers get help: a web page or an e-mail address.'),
  introduction: optional('Markdown, at the top of the page.'),
  footer: optional('Markdown, at the foot of the page and of every mail.'),
  css: optional('Rules for the page and its forms. They can load nothing but `data:` URLs.'),
};

@ObjectType(doc("How a project's page, forms, widget and mail look. What is null looks as Belfry does."))
export class Brand {
  /** The project's. */
  id!: string;

  @Field(() => String, about.logo)
  logo!: string | null;

  @Field(() => String, about.darkLogo)
  darkLogo!: string | null;

  @Field(() => String, about.favicon)
  favicon!: string | null;

  @Field(() => String, about.accent)
  accent!: string | null;

  @Field(() => String, about.siteUrl)
  siteUrl!: string | null;

  @Field(() => String, about.supportUrl)
  supportUrl!: string | null;

  @Field(() => String, about.introduction)
  introduction!: string | null;

  @Field(() => String, about.footer)
  footer!: string | null;

  @Field(() => String, about.css)
  css!: string | null;
}

@InputType(doc('Changes to a brand. What is left out stays as it is, and null or empty clears it.'))
export class BrandUpdateInput extends InProject {
  @Field(() => String, about.logo)
  logo?: string | null;

  @Field(() => String, about.darkLogo)
  darkLogo?: string | null;

  @Field(() => String, about.favicon)
  favicon?: string | null;

  @Field(() => String, about.accent)
  accent?: string | null;

  @Field(() => String, about.siteUrl)
  siteUrl?: string | null;

  @Field(() => String, about.supportUrl)
  supportUrl?: string | null;

  @Field(() => String, about.introduction)
  introduction?: string | null;

  @Field(() => String, about.footer)
  footer?: string | null;

  @Field(() => String, about.css)
  css?: string | null;
}
